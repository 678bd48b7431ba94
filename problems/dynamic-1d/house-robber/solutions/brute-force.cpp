class Solution {
public:
    int rob(vector<int>& nums) {
        return bestUpTo(nums, ssize(nums) - 1);
    }

private:
    static int bestUpTo(const vector<int>& nums, int i) {
        if (i < 0) return 0;
        return max(bestUpTo(nums, i - 1), bestUpTo(nums, i - 2) + nums[i]);
    }
};
