class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        auto isFree = [&](int r, int c) { return r < n && c < n && grid[r][c] == 0; };

        // A state is the tail's cell, and whether the head is to its right (level) or below it.
        vector seen(n, vector<array<bool, 2>>(n));
        queue<tuple<int, int, bool, int>> pending;
        auto visit = [&](int r, int c, bool level, int moves) {
            bool headIsFree = level ? isFree(r, c + 1) : isFree(r + 1, c);
            if (!isFree(r, c) || !headIsFree || seen[r][c][level]) return;
            seen[r][c][level] = true;
            pending.emplace(r, c, level, moves);
        };

        visit(0, 0, true, 0);
        while (!pending.empty()) {
            auto [r, c, level, moves] = pending.front();
            pending.pop();
            if (r == n - 1 && c == n - 2) return moves;
            visit(r, c + 1, level, moves + 1);
            visit(r + 1, c, level, moves + 1);
            // In a turn, the head sweeps over the cell diagonally opposite the tail.
            if (isFree(r + 1, c + 1)) visit(r, c, !level, moves + 1);
        }
        return -1;
    }
};
