struct TrieNode {
    array<unique_ptr<TrieNode>, 26> children;
    bool isWord = false;
};

class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        const TrieNode* node = find(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }

private:
    TrieNode root;

    // The node that `text` leads to, or null if the way breaks off.
    const TrieNode* find(const string& text) const {
        const TrieNode* node = &root;
        for (char letter : text) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
