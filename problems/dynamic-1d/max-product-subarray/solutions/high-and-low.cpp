class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = INT_MIN;
        // The greatest and least products of a subarray that ends at the current item.
        int high = 1;
        int low = 1;
        for (int num : nums) {
            array options = {num, high * num, low * num};
            high = ranges::max(options);
            low = ranges::min(options);
            best = max(best, high);
        }
        return best;
    }
};
