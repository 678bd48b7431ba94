struct TrieNode {
    array<unique_ptr<TrieNode>, 26> children;
    const string* word = nullptr;
};

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = &word;
        }

        int rows = board.size();
        int cols = board[0].size();
        vector<string> found;
        auto explore = [&](this auto&& explore, int r, int c, TrieNode* parent) -> void {
            if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] == '#') return;
            char letter = board[r][c];
            TrieNode* node = parent->children[letter - 'a'].get();
            if (!node) return;
            if (node->word) found.push_back(*node->word);
            // Another path may spell the same word.
            node->word = nullptr;
            // The mark keeps the path from coming back here.
            board[r][c] = '#';
            explore(r + 1, c, node);
            explore(r - 1, c, node);
            explore(r, c + 1, node);
            explore(r, c - 1, node);
            board[r][c] = letter;
        };

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) explore(r, c, &root);
        }
        return found;
    }
};
