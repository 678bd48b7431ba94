class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        vector<vector<int>> merged;
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            // The pieces before the last ended before an earlier start, so none reaches this one.
            if (!merged.empty() && start <= merged.back()[1]) {
                merged.back()[1] = max(merged.back()[1], end);
            } else {
                merged.push_back(interval);
            }
        }
        return merged;
    }
};
