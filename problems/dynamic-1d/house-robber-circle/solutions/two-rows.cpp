class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        // At least one of the two ends is left alone.
        span<const int> houses = nums;
        return max(robRow(houses.last(n - 1)), robRow(houses.first(n - 1)));
    }

private:
    static int robRow(span<const int> row) {
        int best = 0;
        int before = 0;
        for (int cash : row) {
            int next = max(best, before + cash);
            before = best;
            best = next;
        }
        return best;
    }
};
