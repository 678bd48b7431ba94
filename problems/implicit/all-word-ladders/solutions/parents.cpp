class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord,
                                       vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        // For each word reached, all its neighbours in the level before.
        unordered_map<string, vector<string>> parents;

        vector<string> level = {beginWord};
        while (!level.empty()) {
            // Words are used up a whole level at a time, so that each can gain several parents.
            for (const string& word : level) unused.erase(word);
            vector<string> nextLevel;
            for (const string& word : level) {
                for (int i = 0; i < ssize(word); i++) {
                    string next = word;
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        next[i] = letter;
                        if (!unused.contains(next)) continue;
                        if (!parents.contains(next)) nextLevel.push_back(next);
                        parents[next].push_back(word);
                    }
                }
            }
            level = std::move(nextLevel);
        }
        if (!parents.contains(endWord)) return {};

        vector<vector<string>> ladders;
        vector<string> trail;
        auto walkBack = [&](this auto&& walkBack, const string& word) -> void {
            trail.push_back(word);
            if (word == beginWord) {
                ladders.emplace_back(trail.rbegin(), trail.rend());
            } else {
                for (const string& parent : parents.at(word)) walkBack(parent);
            }
            trail.pop_back();
        };
        walkBack(endWord);
        return ladders;
    }
};
