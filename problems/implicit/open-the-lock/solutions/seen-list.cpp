class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        if (ranges::contains(deadends, "0000")) return -1;

        vector<string> seen = deadends;
        seen.push_back("0000");
        queue<pair<string, int>> waiting;
        for (waiting.emplace("0000", 0); !waiting.empty(); waiting.pop()) {
            auto [code, turns] = waiting.front();
            if (code == target) return turns;
            for (int wheel = 0; wheel < 4; wheel++) {
                for (int step : {1, 9}) {
                    string next = code;
                    next[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                    // A vector is searched one item at a time: up to 10,000 of them.
                    if (ranges::contains(seen, next)) continue;
                    seen.push_back(next);
                    waiting.emplace(next, turns + 1);
                }
            }
        }
        return -1;
    }
};
