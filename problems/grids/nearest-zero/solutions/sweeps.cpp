// This stands for infinity. Unlike INT_MAX, it leaves room to add a step.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int height = mat.size();
        int width = mat[0].size();
        vector dist(height, vector<int>(width, INF));

        // Carry distances down and to the right.
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (mat[r][c] == 0) dist[r][c] = 0;
                if (r > 0) dist[r][c] = min(dist[r][c], dist[r - 1][c] + 1);
                if (c > 0) dist[r][c] = min(dist[r][c], dist[r][c - 1] + 1);
            }
        }

        // Then carry them up and to the left.
        for (int r = height - 1; r >= 0; r--) {
            for (int c = width - 1; c >= 0; c--) {
                if (r < height - 1) dist[r][c] = min(dist[r][c], dist[r + 1][c] + 1);
                if (c < width - 1) dist[r][c] = min(dist[r][c], dist[r][c + 1] + 1);
            }
        }
        return dist;
    }
};
