struct TrieNode {
    array<unique_ptr<TrieNode>, 26> children;
    bool isWord = false;
};

class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        return matches(root, word, 0);
    }

private:
    TrieNode root;

    // Whether the pattern from index i onward leads from this node to the end of a word.
    static bool matches(const TrieNode& node, const string& word, int i) {
        if (i == ssize(word)) return node.isWord;
        if (word[i] != '.') {
            const auto& child = node.children[word[i] - 'a'];
            return child && matches(*child, word, i + 1);
        }
        for (const auto& child : node.children) {
            if (child && matches(*child, word, i + 1)) return true;
        }
        return false;
    }
};
