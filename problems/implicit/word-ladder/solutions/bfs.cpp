class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        // A word leaves this set when it joins the queue, so none is queued twice.
        unordered_set<string> unused(wordList.begin(), wordList.end());
        unused.erase(beginWord);
        queue<pair<string, int>> pending;
        pending.emplace(beginWord, 1);

        while (!pending.empty()) {
            auto [word, count] = pending.front();
            pending.pop();
            if (word == endWord) return count;
            for (int i = 0; i < ssize(word); i++) {
                string next = word;
                for (char letter = 'a'; letter <= 'z'; letter++) {
                    next[i] = letter;
                    if (!unused.contains(next)) continue;
                    unused.erase(next);
                    pending.emplace(next, count + 1);
                }
            }
        }
        return 0;
    }
};
