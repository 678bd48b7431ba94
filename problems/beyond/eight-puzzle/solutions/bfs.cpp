constexpr string_view GOAL = "123456780";
constexpr tuple<char, int, int> MOVES[] = {{'U', -1, 0}, {'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}};

class Solution {
public:
    optional<string> solveEightPuzzle(vector<vector<int>>& board) {
        string start;
        for (const auto& row : board) {
            for (int tile : row) start += char('0' + tile);
        }
        // For each board that has been seen, the moves that first led to it.
        unordered_map<string, string> routes;
        routes[start] = "";

        queue<string> pending;
        pending.push(start);
        while (!pending.empty()) {
            string state = pending.front();
            pending.pop();
            const string& route = routes[state];
            if (state == GOAL) return route;
            int gap = state.find('0');
            for (auto [letter, dr, dc] : MOVES) {
                int r = gap / 3 + dr;
                int c = gap % 3 + dc;
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                string next = state;
                swap(next[gap], next[r * 3 + c]);
                if (routes.contains(next)) continue;
                routes[next] = route + letter;
                pending.push(next);
            }
        }
        return nullopt;
    }
};
