constexpr pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int shortestBridge(vector<vector<int>>& grid) {
        int n = grid.size();
        vector seen(n, vector<bool>(n));
        auto isNew = [&](int r, int c) {
            return r >= 0 && r < n && c >= 0 && c < n && !seen[r][c];
        };

        // First collect the whole of one island.
        int firstRow = 0;
        while (!ranges::contains(grid[firstRow], 1)) firstRow++;
        int firstColumn = ranges::find(grid[firstRow], 1) - grid[firstRow].begin();
        vector<pair<int, int>> island = {{firstRow, firstColumn}};
        seen[firstRow][firstColumn] = true;
        for (int i = 0; i < ssize(island); i++) {
            auto [r, c] = island[i];
            for (auto [dr, dc] : DIRECTIONS) {
                int nr = r + dr;
                int nc = c + dc;
                if (!isNew(nr, nc) || grid[nr][nc] == 0) continue;
                seen[nr][nc] = true;
                island.emplace_back(nr, nc);
            }
        }

        // Then spread from all of it at once. Any land not yet seen is the other island.
        queue<tuple<int, int, int>> pending;
        for (auto [r, c] : island) pending.emplace(r, c, 0);
        while (!pending.empty()) {
            auto [r, c, loads] = pending.front();
            pending.pop();
            for (auto [dr, dc] : DIRECTIONS) {
                int nr = r + dr;
                int nc = c + dc;
                if (!isNew(nr, nc)) continue;
                if (grid[nr][nc] == 1) return loads;
                seen[nr][nc] = true;
                pending.emplace(nr, nc, loads + 1);
            }
        }
        return -1;
    }
};
