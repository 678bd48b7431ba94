class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        vector<vector<int>> merged;
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            auto meets = [&](const vector<int>& piece) {
                return piece[0] <= end && start <= piece[1];
            };
            for (const auto& piece : merged) {
                if (!meets(piece)) continue;
                start = min(start, piece[0]);
                end = max(end, piece[1]);
            }
            erase_if(merged, meets);
            merged.push_back({start, end});
        }
        return merged;
    }
};
