class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> found;
        vector<int> path;

        auto explore = [&](this auto&& explore, int start, int left) -> void {
            if (left == 0) {
                found.push_back(path);
                return;
            }
            // Never going back to an earlier candidate gives each combination just one order.
            for (int i = start; i < ssize(candidates); i++) {
                if (candidates[i] > left) continue;
                path.push_back(candidates[i]);
                explore(i, left - candidates[i]);
                path.pop_back();
            }
        };

        explore(0, target);
        return found;
    }
};
