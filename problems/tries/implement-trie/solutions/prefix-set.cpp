class Trie {
public:
    void insert(string word) {
        words.insert(word);
        for (int end = 1; end <= ssize(word); end++) prefixes.insert(word.substr(0, end));
    }

    bool search(string word) {
        return words.contains(word);
    }

    bool startsWith(string prefix) {
        return prefixes.contains(prefix);
    }

private:
    unordered_set<string> words;
    unordered_set<string> prefixes;
};
