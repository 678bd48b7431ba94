class WordDictionary {
public:
    void addWord(string word) {
        words.push_back(std::move(word));
    }

    bool search(string word) {
        auto fits = [](char symbol, char letter) { return symbol == '.' || symbol == letter; };
        for (const string& stored : words) {
            if (ranges::equal(word, stored, fits)) return true;
        }
        return false;
    }

private:
    vector<string> words;
};
