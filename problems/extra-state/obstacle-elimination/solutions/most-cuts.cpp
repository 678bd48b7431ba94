constexpr pair<int, int> DIRECTIONS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int rows = grid.size();
        int cols = grid[0].size();

        // A direct route has this many cells between its ends, so it cannot need more cuts.
        if (k >= rows + cols - 3) return rows + cols - 2;

        // For each cell, the most cuts that we have had left on reaching it.
        vector most(rows, vector<int>(cols, -1));
        most[0][0] = k;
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
                int left = cuts - grid[r][c];
                // Earlier visits took no more steps, so this one helps only with more cuts.
                if (left <= most[r][c]) continue;
                most[r][c] = left;
                pending.emplace(r, c, left, steps + 1);
            }
        }
        return -1;
    }
};
