class Codec {
public:
    string encode(vector<string>& strs) {
        string s;
        for (const string& word : strs) s += to_string(word.size()) + '#' + word;
        return s;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t at = 0;
        while (at < s.size()) {
            // A length starts here, so the next # is its end, and not a part of some string.
            size_t mark = s.find('#', at);
            int length = stoi(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
