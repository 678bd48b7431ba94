constexpr pair<int, int> WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        vector fewest(rows, vector<int>(cols, INT_MAX));
        fewest[0][0] = 0;

        deque<pair<int, int>> pending;
        pending.emplace_back(0, 0);
        while (!pending.empty()) {
            auto [r, c] = pending.front();
            pending.pop_front();
            for (auto [dr, dc] : WAYS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int removed = fewest[r][c] + grid[nr][nc];
                if (removed >= fewest[nr][nc]) continue;
                fewest[nr][nc] = removed;
                // A free step jumps the queue, which keeps the cheapest cells at the front.
                if (grid[nr][nc] == 1) pending.emplace_back(nr, nc);
                else pending.emplace_front(nr, nc);
            }
        }
        return fewest[rows - 1][cols - 1];
    }
};
