class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int height = matrix.size();
        int width = matrix[0].size();
        // These two lines are about to hold the marks, so note their own fate first.
        bool clearFirstRow = ranges::contains(matrix[0], 0);
        bool clearFirstColumn = ranges::any_of(matrix, [](auto& row) { return row[0] == 0; });
        for (int r = 1; r < height; r++) {
            for (int c = 1; c < width; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        // Clear the rest while the marks can still be read.
        for (int r = 1; r < height; r++) {
            for (int c = 1; c < width; c++) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearFirstRow) ranges::fill(matrix[0], 0);
        if (clearFirstColumn) {
            for (auto& row : matrix) row[0] = 0;
        }
    }
};
