class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size();
        int cols = board[0].size();

        // Whether the word from index i onward can be traced, starting at this cell.
        auto spells = [&](this auto&& spells, int r, int c, int i) -> bool {
            if (i == ssize(word)) return true;
            if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
            if (board[r][c] != word[i]) return false;
            // No word holds a '#', so the path cannot come back here.
            board[r][c] = '#';
            bool found = spells(r + 1, c, i + 1) || spells(r - 1, c, i + 1) ||
                         spells(r, c + 1, i + 1) || spells(r, c - 1, i + 1);
            board[r][c] = word[i];
            return found;
        };

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (spells(r, c, 0)) return true;
            }
        }
        return false;
    }
};
