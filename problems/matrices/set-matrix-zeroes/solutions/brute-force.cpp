class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        vector<vector<int>> before = matrix;
        for (int r = 0; r < ssize(matrix); r++) {
            for (int c = 0; c < ssize(matrix[r]); c++) {
                if (before[r][c] != 0) continue;
                ranges::fill(matrix[r], 0);
                for (auto& row : matrix) row[c] = 0;
            }
        }
    }
};
