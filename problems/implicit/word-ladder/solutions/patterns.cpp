class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> matching;
        for (const string& word : wordList) {
            for (const string& pattern : patternsOf(word)) matching[pattern].push_back(word);
        }

        unordered_set<string> seen = {beginWord};
        queue<pair<string, int>> pending;
        pending.emplace(beginWord, 1);
        while (!pending.empty()) {
            auto [word, count] = pending.front();
            pending.pop();
            if (word == endWord) return count;
            for (const string& pattern : patternsOf(word)) {
                vector<string>& words = matching[pattern];
                for (const string& next : words) {
                    if (seen.contains(next)) continue;
                    seen.insert(next);
                    pending.emplace(next, count + 1);
                }
                // All its words are now seen, so the pattern has nothing more to give.
                words.clear();
            }
        }
        return 0;
    }

private:
    static vector<string> patternsOf(const string& word) {
        vector<string> patterns(word.size(), word);
        for (int i = 0; i < ssize(word); i++) patterns[i][i] = '*';
        return patterns;
    }
};
