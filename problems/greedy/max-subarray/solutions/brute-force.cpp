class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int n = nums.size();
        int best = INT_MIN;
        for (int first = 0; first < n; first++) {
            int sum = 0;
            for (int last = first; last < n; last++) {
                sum += nums[last];
                best = max(best, sum);
            }
        }
        return best;
    }
};
