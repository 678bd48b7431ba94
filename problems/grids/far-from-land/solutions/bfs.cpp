constexpr pair<int, int> WAYS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

class Solution {
public:
    int maxDistance(vector<vector<int>>& grid) {
        int n = grid.size();

        // Every square of land is a start, and all of them set out together.
        vector dist(n, vector<int>(n, INT_MAX));
        queue<pair<int, int>> pending;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == 0) continue;
                dist[r][c] = 0;
                pending.emplace(r, c);
            }
        }

        // It stays at -1 unless the wave enters a square of sea.
        int furthest = -1;
        while (!pending.empty()) {
            auto [r, c] = pending.front();
            pending.pop();
            for (auto [dr, dc] : WAYS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (dist[nr][nc] != INT_MAX) continue;
                dist[nr][nc] = dist[r][c] + 1;
                furthest = dist[nr][nc];
                pending.emplace(nr, nc);
            }
        }
        return furthest;
    }
};
