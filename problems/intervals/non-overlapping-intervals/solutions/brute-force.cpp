class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        int n = intervals.size();
        ranges::sort(intervals);
        // kept[i] is the most that can stay, if interval i is the last of them.
        vector<int> kept(n, 1);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) {
                if (intervals[j][1] <= intervals[i][0]) kept[i] = max(kept[i], kept[j] + 1);
            }
        }
        return n - ranges::max(kept);
    }
};
