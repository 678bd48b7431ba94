class Codec {
public:
    string encode(vector<string>& strs) {
        string s;
        for (const string& word : strs) {
            for (char letter : word) {
                if (letter == '/' || letter == ';') s += '/';
                s += letter;
            }
            s += ';';
        }
        return s;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        string word;
        for (int i = 0; i < ssize(s); i++) {
            if (s[i] == ';') {
                strs.push_back(word);
                word.clear();
            } else {
                if (s[i] == '/') i++;
                word += s[i];
            }
        }
        return strs;
    }
};
