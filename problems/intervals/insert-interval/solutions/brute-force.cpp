class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> all = intervals;
        all.push_back(newInterval);
        ranges::sort(all);
        vector<vector<int>> result;
        for (const auto& interval : all) {
            int start = interval[0], end = interval[1];
            if (!result.empty() && start <= result.back()[1]) {
                result.back()[1] = max(result.back()[1], end);
            } else {
                result.push_back(interval);
            }
        }
        return result;
    }
};
