class Trie {
public:
    void insert(string word) {
        words.push_back(std::move(word));
    }

    bool search(string word) {
        return ranges::contains(words, word);
    }

    bool startsWith(string prefix) {
        return ranges::any_of(words, [&](const string& word) { return word.starts_with(prefix); });
    }

private:
    vector<string> words;
};
