// For each place on the flattened board, the places next to it.
const vector<vector<int>> NEIGHBOURS = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += char('0' + tile);
        }
        string goal = "123450";
        if (start == goal) return 0;

        unordered_set<string> near = {start};
        unordered_set<string> far = {goal};
        unordered_set<string> seen = {start, goal};

        for (int slides = 1; !near.empty(); slides++) {
            unordered_set<string> grown;
            for (const string& state : near) {
                int gap = state.find('0');
                for (int place : NEIGHBOURS[gap]) {
                    string next = state;
                    swap(next[gap], next[place]);
                    if (far.contains(next)) return slides;
                    if (seen.contains(next)) continue;
                    seen.insert(next);
                    grown.insert(next);
                }
            }
            near = std::move(grown);
            // Always grow the smaller frontier.
            if (near.size() > far.size()) swap(near, far);
        }
        return -1;
    }
};
