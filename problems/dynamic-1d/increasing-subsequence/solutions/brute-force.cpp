class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        return longestFrom(nums, 0, INT_MIN);
    }

private:
    static int longestFrom(const vector<int>& nums, int i, int previous) {
        if (i == ssize(nums)) return 0;
        int skipped = longestFrom(nums, i + 1, previous);
        if (nums[i] <= previous) return skipped;
        return max(skipped, 1 + longestFrom(nums, i + 1, nums[i]));
    }
};
