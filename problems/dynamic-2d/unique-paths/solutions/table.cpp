class Solution {
public:
    int uniquePaths(int m, int n) {
        // Each cell of the top row and the left column has one path, and keeps its 1.
        vector paths(m, vector<int>(n, 1));
        for (int row = 1; row < m; row++) {
            for (int col = 1; col < n; col++) {
                paths[row][col] = paths[row - 1][col] + paths[row][col - 1];
            }
        }
        return paths[m - 1][n - 1];
    }
};
