class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            if (isOnBoard(board, word)) found.push_back(word);
        }
        return found;
    }

private:
    static bool isOnBoard(vector<vector<char>>& board, const string& word) {
        int rows = board.size();
        int cols = board[0].size();

        auto spells = [&](this auto&& spells, int i, int r, int c) -> bool {
            if (i == ssize(word)) return true;
            if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != word[i]) return false;
            board[r][c] = '#';
            bool found = spells(i + 1, r + 1, c) || spells(i + 1, r - 1, c) ||
                         spells(i + 1, r, c + 1) || spells(i + 1, r, c - 1);
            board[r][c] = word[i];
            return found;
        };

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (spells(0, r, c)) return true;
            }
        }
        return false;
    }
};
