class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<vector<pair<int, int>>> leaving(n);
        for (const auto& flight : flights) leaving[flight[0]].emplace_back(flight[1], flight[2]);

        vector<int> cheapest(n, INT_MAX);
        cheapest[src] = 0;
        // The cities that the latest flight made cheaper, each with what was paid to get there.
        unordered_map<int, int> level = {{src, 0}};

        for (int stops = 0; stops <= k; stops++) {
            unordered_map<int, int> nextLevel;
            for (auto [city, paid] : level) {
                for (auto [to, price] : leaving[city]) {
                    // An arrival that is no sooner and no cheaper than another cannot help.
                    if (paid + price >= cheapest[to]) continue;
                    cheapest[to] = paid + price;
                    nextLevel[to] = paid + price;
                }
            }
            level = std::move(nextLevel);
        }
        return cheapest[dst] == INT_MAX ? -1 : cheapest[dst];
    }
};
