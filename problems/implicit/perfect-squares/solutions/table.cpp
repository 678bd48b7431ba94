class Solution {
public:
    int numSquares(int n) {
        // fewest[sum] is the answer for that sum. It depends only on smaller sums.
        vector<int> fewest(n + 1);
        for (int sum = 1; sum <= n; sum++) {
            int best = INT_MAX;
            for (int side = 1; side * side <= sum; side++) {
                best = min(best, fewest[sum - side * side] + 1);
            }
            fewest[sum] = best;
        }
        return fewest[n];
    }
};
