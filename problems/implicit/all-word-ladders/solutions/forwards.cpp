class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end()), level{beginWord};
        while (!level.empty() && !level.contains(endWord)) {
            for (const string& word : level) unused.erase(word);
            unordered_set<string> nextLevel;
            for (const string& word : level) {
                for (size_t i = 0; i < word.size(); i++) {
                    string changed = word;
                    for (changed[i] = 'a'; changed[i] <= 'z'; changed[i]++) {
                        if (!unused.contains(changed)) continue;
                        children[word].push_back(changed);
                        nextLevel.insert(changed);
                    }
                }
            }
            level = std::move(nextLevel);
        }

        vector<string> ladder{beginWord};
        extend(ladder, endWord);
        return ladders;
    }

private:
    // For each word reached, all its neighbours in the level after.
    unordered_map<string, vector<string>> children;
    vector<vector<string>> ladders;

    void extend(vector<string>& ladder, const string& endWord) {
        if (ladder.back() == endWord) ladders.push_back(ladder);
        // Going forwards, billions of part-built ladders may turn out to be dead ends.
        for (const string& child : children[ladder.back()]) {
            ladder.push_back(child);
            extend(ladder, endWord);
            ladder.pop_back();
        }
    }
};
