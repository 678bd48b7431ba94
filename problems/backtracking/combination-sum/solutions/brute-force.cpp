class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        set<vector<int>> found;
        vector<int> path;

        auto explore = [&](this auto&& explore, int left) -> void {
            if (left < 0) return;
            if (left == 0) {
                vector<int> sorted = path;
                ranges::sort(sorted);
                found.insert(std::move(sorted));
                return;
            }
            for (int candidate : candidates) {
                path.push_back(candidate);
                explore(left - candidate);
                path.pop_back();
            }
        };

        explore(target);
        return vector<vector<int>>(found.begin(), found.end());
    }
};
