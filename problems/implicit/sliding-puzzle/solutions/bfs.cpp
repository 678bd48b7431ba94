// For each place on the flattened board, the places next to it.
const vector<vector<int>> NEIGHBOURS = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += char('0' + tile);
        }
        unordered_set<string> seen = {start};

        vector<string> level = {start};
        for (int slides = 0; !level.empty(); slides++) {
            vector<string> nextLevel;
            for (const string& state : level) {
                if (state == "123450") return slides;
                int gap = state.find('0');
                for (int place : NEIGHBOURS[gap]) {
                    string next = state;
                    swap(next[gap], next[place]);
                    if (seen.contains(next)) continue;
                    seen.insert(next);
                    nextLevel.push_back(next);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
