class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int n = nums.size();
        int best = INT_MIN;
        for (int first = 0; first < n; first++) {
            int product = 1;
            for (int last = first; last < n; last++) {
                product *= nums[last];
                best = max(best, product);
            }
        }
        return best;
    }
};
