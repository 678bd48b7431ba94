constexpr pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int height = grid.size();
        int width = grid[0].size();

        // The wave holds the oranges that have only just gone rotten.
        vector<pair<int, int>> wave;
        int fresh = 0;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                if (grid[row][col] == 1) fresh++;
                if (grid[row][col] == 2) wave.emplace_back(row, col);
            }
        }

        int minutes = 0;
        while (fresh > 0) {
            if (wave.empty()) return -1;
            vector<pair<int, int>> nextWave;
            for (auto [row, col] : wave) {
                for (auto [down, across] : DIRECTIONS) {
                    int r = row + down;
                    int c = col + across;
                    if (r < 0 || r >= height || c < 0 || c >= width || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    fresh--;
                    nextWave.emplace_back(r, c);
                }
            }
            wave = std::move(nextWave);
            minutes++;
        }
        return minutes;
    }
};
