class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        // A dead end is a code that must never be entered, just like one that was seen before.
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (seen.contains("0000")) return -1;
        seen.insert("0000");

        vector<string> level = {"0000"};
        for (int turns = 0; !level.empty(); turns++) {
            vector<string> nextLevel;
            for (const string& code : level) {
                if (code == target) return turns;
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int step : {1, 9}) {
                        string next = code;
                        next[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                        if (seen.contains(next)) continue;
                        seen.insert(next);
                        nextLevel.push_back(next);
                    }
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
