class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (int r = 1; r < ssize(matrix); r++) {
            // Stay below the diagonal, or each pair would be swapped back.
            for (int c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
        for (auto& row : matrix) ranges::reverse(row);
    }
};
