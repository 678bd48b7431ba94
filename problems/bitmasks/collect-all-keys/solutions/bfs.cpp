constexpr pair<int, int> DIRECTIONS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        // For each cell, the sets of keys with which it has been entered. Six keys make 64 sets.
        vector seen(rows, vector<bitset<64>>(cols));
        vector<tuple<int, int, int>> level;
        int allKeys = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (islower(grid[r][c])) allKeys |= 1 << (grid[r][c] - 'a');
                if (grid[r][c] != '@') continue;
                seen[r][c].set(0);
                level.emplace_back(r, c, 0);
            }
        }

        for (int steps = 0; !level.empty(); steps++) {
            vector<tuple<int, int, int>> nextLevel;
            for (auto [row, col, held] : level) {
                if (held == allKeys) return steps;
                for (auto [dr, dc] : DIRECTIONS) {
                    int r = row + dr;
                    int c = col + dc;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    char cell = grid[r][c];
                    if (cell == '#') continue;
                    if (isupper(cell) && (held & (1 << (cell - 'A'))) == 0) continue;
                    int nowHeld = islower(cell) ? held | (1 << (cell - 'a')) : held;
                    if (seen[r][c].test(nowHeld)) continue;
                    seen[r][c].set(nowHeld);
                    nextLevel.emplace_back(r, c, nowHeld);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
