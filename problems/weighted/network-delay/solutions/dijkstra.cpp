class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> flights(n + 1);
        for (const auto& flight : times) flights[flight[0]].emplace_back(flight[1], flight[2]);

        unordered_set<int> heard;
        using Arrival = pair<int, int>;
        priority_queue<Arrival, vector<Arrival>, greater<>> arrivals;
        arrivals.emplace(0, k);
        while (!arrivals.empty()) {
            auto [time, village] = arrivals.top();
            arrivals.pop();
            // Only the first pigeon to land brings news.
            if (heard.contains(village)) continue;
            heard.insert(village);
            if (ssize(heard) == n) return time;
            for (auto [to, minutes] : flights[village]) arrivals.emplace(time + minutes, to);
        }
        return -1;
    }
};
