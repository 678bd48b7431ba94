class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        int last = n - 1;
        // This quarter holds one cell of each cycle of four.
        for (int r = 0; r < n / 2; r++) {
            for (int c = 0; c < (n + 1) / 2; c++) {
                int first = matrix[r][c];
                matrix[r][c] = matrix[last - c][r];
                matrix[last - c][r] = matrix[last - r][last - c];
                matrix[last - r][last - c] = matrix[c][last - r];
                matrix[c][last - r] = first;
            }
        }
    }
};
