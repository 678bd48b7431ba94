class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        int n = nums.size();
        ranges::sort(nums);
        vector<vector<int>> triples;
        for (int i = 0; i < n; i++) {
            int first = nums[i];
            // The other two are no smaller, so the sum can no longer be 0.
            if (first > 0) break;
            if (i > 0 && first == nums[i - 1]) continue;
            int left = i + 1;
            int right = n - 1;
            while (left < right) {
                int sum = first + nums[left] + nums[right];
                if (sum < 0) {
                    left++;
                } else if (sum > 0) {
                    right--;
                } else {
                    int second = nums[left];
                    triples.push_back({first, second, nums[right]});
                    while (left < right && nums[left] == second) left++;
                }
            }
        }
        return triples;
    }
};
