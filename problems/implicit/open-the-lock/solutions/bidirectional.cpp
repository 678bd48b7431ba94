class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> closed(deadends.begin(), deadends.end());
        if (closed.contains("0000") || closed.contains(target)) return -1;
        if (target == "0000") return 0;

        unordered_set<string> near = {"0000"};
        unordered_set<string> far = {target};
        closed.insert("0000");
        closed.insert(target);

        for (int turns = 1; !near.empty(); turns++) {
            unordered_set<string> grown;
            for (const string& code : near) {
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int step : {1, 9}) {
                        string next = code;
                        next[wheel] = '0' + (code[wheel] - '0' + step) % 10;
                        if (far.contains(next)) return turns;
                        if (closed.contains(next)) continue;
                        closed.insert(next);
                        grown.insert(next);
                    }
                }
            }
            near = std::move(grown);
            // Always grow the smaller frontier.
            if (near.size() > far.size()) swap(near, far);
        }
        return -1;
    }
};
