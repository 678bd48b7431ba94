class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size();
        int cols = board[0].size();
        vector onPath(rows, vector<bool>(cols));
        string letters;

        auto extend = [&](this auto&& extend, int r, int c) -> bool {
            if (r < 0 || r >= rows || c < 0 || c >= cols || onPath[r][c]) return false;
            onPath[r][c] = true;
            letters.push_back(board[r][c]);
            bool found = letters.size() == word.size()
                ? letters == word
                : extend(r + 1, c) || extend(r - 1, c) || extend(r, c + 1) || extend(r, c - 1);
            letters.pop_back();
            onPath[r][c] = false;
            return found;
        };

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (extend(r, c)) return true;
            }
        }
        return false;
    }
};
