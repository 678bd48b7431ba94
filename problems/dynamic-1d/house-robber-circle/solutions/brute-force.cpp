class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        // Robbing house 0 rules out house 1 and the last house.
        return max(best(nums, 1, n - 1), nums[0] + best(nums, 2, n - 2));
    }

private:
    static int best(const vector<int>& nums, int first, int last) {
        if (first > last) return 0;
        return max(best(nums, first + 1, last), nums[first] + best(nums, first + 2, last));
    }
};
