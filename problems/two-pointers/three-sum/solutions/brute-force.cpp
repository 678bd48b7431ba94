class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        int n = nums.size();
        ranges::sort(nums);
        set<vector<int>> triples;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int k = j + 1; k < n; k++) {
                    if (nums[i] + nums[j] + nums[k] != 0) continue;
                    triples.insert(vector<int>{nums[i], nums[j], nums[k]});
                }
            }
        }
        return vector<vector<int>>(triples.begin(), triples.end());
    }
};
