class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        int height = matrix.size();
        int width = matrix[0].size();
        vector seen(height, vector<bool>(width));
        auto isOpen = [&](int r, int c) {
            return r >= 0 && r < height && c >= 0 && c < width && !seen[r][c];
        };

        vector<int> values;
        int r = 0, c = 0, dr = 0, dc = 1;
        while (ssize(values) < height * width) {
            values.push_back(matrix[r][c]);
            seen[r][c] = true;
            if (!isOpen(r + dr, c + dc)) {
                // This is a right turn: right, down, left, up.
                swap(dr, dc);
                dc = -dc;
            }
            r += dr;
            c += dc;
        }
        return values;
    }
};
