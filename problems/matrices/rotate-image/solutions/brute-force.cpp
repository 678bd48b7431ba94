class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        vector<vector<int>> before = matrix;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) matrix[c][n - 1 - r] = before[r][c];
        }
    }
};
