class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = INT_MIN;
        // The greatest sum of a subarray that ends at the current item.
        int run = 0;
        for (int num : nums) {
            run = max(run + num, num);
            best = max(best, run);
        }
        return best;
    }
};
