// This stands for infinity. Unlike INT_MAX, it leaves room to add a step.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int maxDistance(vector<vector<int>>& grid) {
        int n = grid.size();
        vector dist(n, vector<int>(n, INF));

        // Carry distances down and to the right.
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == 1) dist[r][c] = 0;
                if (r > 0) dist[r][c] = min(dist[r][c], dist[r - 1][c] + 1);
                if (c > 0) dist[r][c] = min(dist[r][c], dist[r][c - 1] + 1);
            }
        }

        // Then carry them up and to the left, which makes each one final.
        int furthest = 0;
        for (int r = n - 1; r >= 0; r--) {
            for (int c = n - 1; c >= 0; c--) {
                if (r < n - 1) dist[r][c] = min(dist[r][c], dist[r + 1][c] + 1);
                if (c < n - 1) dist[r][c] = min(dist[r][c], dist[r][c + 1] + 1);
                furthest = max(furthest, dist[r][c]);
            }
        }
        return furthest == 0 || furthest == INF ? -1 : furthest;
    }
};
