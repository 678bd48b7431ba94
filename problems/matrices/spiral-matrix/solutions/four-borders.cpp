class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> values;
        int top = 0, bottom = ssize(matrix) - 1;
        int left = 0, right = ssize(matrix[0]) - 1;
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) values.push_back(matrix[top][c]);
            for (int r = top + 1; r <= bottom; r++) values.push_back(matrix[r][right]);
            // A single row or column has no way back.
            if (top == bottom || left == right) break;
            for (int c = right - 1; c >= left; c--) values.push_back(matrix[bottom][c]);
            for (int r = bottom - 1; r > top; r--) values.push_back(matrix[r][left]);
            top++;
            bottom--;
            left++;
            right--;
        }
        return values;
    }
};
