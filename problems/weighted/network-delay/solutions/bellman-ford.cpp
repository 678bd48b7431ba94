// This stands for infinity. Unlike INT_MAX, it leaves room to add a flight.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<int> earliest(n + 1, INF);
        earliest[k] = 0;

        // After i passes, every quickest route of up to i flights has been found.
        bool improved = true;
        while (improved) {
            improved = false;
            for (const auto& flight : times) {
                int from = flight[0], to = flight[1], minutes = flight[2];
                if (earliest[from] + minutes < earliest[to]) {
                    earliest[to] = earliest[from] + minutes;
                    improved = true;
                }
            }
        }
        int last = *max_element(earliest.begin() + 1, earliest.end());
        return last == INF ? -1 : last;
    }
};
