// Each belt, with the step that it makes.
constexpr tuple<int, int, int> BELTS[] = {{1, 0, 1}, {2, 0, -1}, {3, 1, 0}, {4, -1, 0}};

class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        vector best(rows, vector<int>(cols, INT_MAX));
        best[0][0] = 0;

        deque<pair<int, int>> pending;
        pending.emplace_back(0, 0);
        while (!pending.empty()) {
            auto [r, c] = pending.front();
            pending.pop_front();
            for (auto [belt, dr, dc] : BELTS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                bool isFree = grid[r][c] == belt;
                int changes = best[r][c] + (isFree ? 0 : 1);
                // A cell that is already waiting may yet be reached for less.
                if (changes >= best[nr][nc]) continue;
                best[nr][nc] = changes;
                if (isFree) pending.emplace_front(nr, nc);
                else pending.emplace_back(nr, nc);
            }
        }
        return best[rows - 1][cols - 1];
    }
};
