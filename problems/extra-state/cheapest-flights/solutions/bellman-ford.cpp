// This stands for infinity. Unlike INT_MAX, it leaves room to add a price.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<int> cheapest(n, INF);
        cheapest[src] = 0;

        for (int round = 0; round <= k; round++) {
            // Reading old prices and writing new ones lets each round add one flight at most.
            vector<int> next = cheapest;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                next[to] = min(next[to], cheapest[from] + price);
            }
            cheapest = std::move(next);
        }
        return cheapest[dst] == INF ? -1 : cheapest[dst];
    }
};
