class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        int n = nums.size();
        // longest[i] is the length of the longest rising subsequence that ends with nums[i].
        vector<int> longest(n);
        for (int i = 0; i < n; i++) {
            int before = 0;
            for (int j = 0; j < i; j++) {
                if (nums[j] < nums[i]) before = max(before, longest[j]);
            }
            longest[i] = before + 1;
        }
        return ranges::max(longest);
    }
};
