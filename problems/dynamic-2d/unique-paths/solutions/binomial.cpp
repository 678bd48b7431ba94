class Solution {
public:
    int uniquePaths(int m, int n) {
        // The answer fits an int, but the product before each division may not.
        long long paths = 1;
        // Each turn adds a column. Multiplying first keeps the division exact.
        for (int right = 1; right < n; right++) {
            paths = paths * (m - 1 + right) / right;
        }
        return paths;
    }
};
