constexpr pair<int, int> DIRECTIONS[] = {
    {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1},
};

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;

        vector seen(n, vector<bool>(n));
        seen[0][0] = true;
        // Each entry is a row, a column, and the number of cells on the path to there.
        queue<tuple<int, int, int>> pending;
        pending.emplace(0, 0, 1);

        while (!pending.empty()) {
            auto [row, col, cells] = pending.front();
            pending.pop();
            if (row == n - 1 && col == n - 1) return cells;
            for (auto [down, across] : DIRECTIONS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (grid[r][c] == 1 || seen[r][c]) continue;
                // Marking a cell now keeps its other neighbours from queueing it again.
                seen[r][c] = true;
                pending.emplace(r, c, cells + 1);
            }
        }
        return -1;
    }
};
