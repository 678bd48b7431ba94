class Solution {
public:
    int rob(vector<int>& nums) {
        // The best totals from the houses so far, and from all of those but the last.
        int best = 0;
        int before = 0;
        for (int cash : nums) {
            int next = max(best, before + cash);
            before = best;
            best = next;
        }
        return best;
    }
};
