constexpr pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int height = mat.size();
        int width = mat[0].size();

        // A distance of -1 means that the search has not been there yet.
        vector dist(height, vector<int>(width, -1));
        queue<pair<int, int>> pending;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                if (mat[row][col] == 0) {
                    dist[row][col] = 0;
                    pending.emplace(row, col);
                }
            }
        }

        while (!pending.empty()) {
            auto [row, col] = pending.front();
            pending.pop();
            for (auto [down, across] : DIRECTIONS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= height || c < 0 || c >= width || dist[r][c] != -1) continue;
                dist[r][c] = dist[row][col] + 1;
                pending.emplace(r, c);
            }
        }
        return dist;
    }
};
