constexpr pair<int, int> WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        vector seen(rows, vector<bool>(cols));
        seen[0][0] = true;

        vector<pair<int, int>> reachable;
        reachable.emplace_back(0, 0);
        for (int removed = 0;; removed++) {
            // Flood all that is free, and put the boulders at its edge aside for the next round.
            vector<pair<int, int>> boulders;
            while (!reachable.empty()) {
                auto [r, c] = reachable.back();
                reachable.pop_back();
                if (r == rows - 1 && c == cols - 1) return removed;
                for (auto [dr, dc] : WAYS) {
                    int nr = r + dr;
                    int nc = c + dc;
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || seen[nr][nc]) continue;
                    seen[nr][nc] = true;
                    if (grid[nr][nc] == 1) boulders.emplace_back(nr, nc);
                    else reachable.emplace_back(nr, nc);
                }
            }
            reachable = std::move(boulders);
        }
    }
};
