class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int height = matrix.size();
        int width = matrix[0].size();
        // Each set is a flag for every line, which says whether the line had a zero.
        vector<bool> rows(height);
        vector<bool> columns(width);
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (matrix[r][c] != 0) continue;
                rows[r] = true;
                columns[c] = true;
            }
        }
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (rows[r] || columns[c]) matrix[r][c] = 0;
            }
        }
    }
};
