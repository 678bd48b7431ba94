// This, or anything above it, stands for infinity. Unlike INT_MAX, it leaves room to add moves.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        auto isFree = [&](int r, int c) { return r < n && c < n && grid[r][c] == 0; };

        // The fewest moves that bring the tail to each column. Until a column is
        // overwritten, it still holds the value for the row above.
        vector<int> level(n, INF);
        vector<int> upright(n, INF);
        auto slideInto = [](const vector<int>& best, int c) {
            return 1 + min(best[c], c > 0 ? best[c - 1] : INF);
        };

        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                bool fitsLevel = isFree(r, c) && isFree(r, c + 1);
                bool fitsUpright = isFree(r, c) && isFree(r + 1, c);
                level[c] = fitsLevel ? slideInto(level, c) : INF;
                upright[c] = fitsUpright ? slideInto(upright, c) : INF;
                if (r == 0 && c == 0) level[c] = 0;

                if (fitsLevel && fitsUpright && isFree(r + 1, c + 1)) {
                    level[c] = min(level[c], upright[c] + 1);
                    upright[c] = min(upright[c], level[c] + 1);
                }
            }
        }
        return level[n - 2] >= INF ? -1 : level[n - 2];
    }
};
