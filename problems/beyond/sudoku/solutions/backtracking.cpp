class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        fill(board, 0);
    }

private:
    static bool fits(const vector<vector<char>>& board, int row, int col, char digit) {
        for (int i = 0; i < 9; i++) {
            if (board[row][i] == digit || board[i][col] == digit) return false;
        }
        int top = row - row % 3;
        int left = col - col % 3;
        for (int r = top; r < top + 3; r++) {
            for (int c = left; c < left + 3; c++) {
                if (board[r][c] == digit) return false;
            }
        }
        return true;
    }

    // Fills the cells from this one on, in reading order, and says whether that worked.
    static bool fill(vector<vector<char>>& board, int cell) {
        if (cell == 81) return true;
        int row = cell / 9;
        int col = cell % 9;
        if (board[row][col] != '.') return fill(board, cell + 1);

        for (char digit = '1'; digit <= '9'; digit++) {
            if (!fits(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (fill(board, cell + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }
};
