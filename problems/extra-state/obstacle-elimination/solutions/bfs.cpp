constexpr pair<int, int> DIRECTIONS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size();
        int cols = grid[0].size();

        // For each cell, every number of cuts that we have had left on reaching it.
        vector seen(rows, vector(cols, vector<bool>(k + 1)));
        seen[0][0][k] = true;
        queue<tuple<int, int, int, int>> pending;
        pending.emplace(0, 0, k, 0);

        while (!pending.empty()) {
            auto [row, col, cuts, steps] = pending.front();
            pending.pop();
            if (row == rows - 1 && col == cols - 1) return steps;
            for (auto [down, across] : DIRECTIONS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // A hedge is 1 and lawn is 0, which is just what each costs.
                int left = cuts - grid[r][c];
                if (left < 0 || seen[r][c][left]) continue;
                seen[r][c][left] = true;
                pending.emplace(r, c, left, steps + 1);
            }
        }
        return -1;
    }
};
