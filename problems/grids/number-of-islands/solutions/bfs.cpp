constexpr pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int height = grid.size();
        int width = grid[0].size();
        vector seen(height, vector<bool>(width));
        queue<pair<int, int>> pending;

        // Marks all the land that can be reached from one cell.
        auto explore = [&](int startRow, int startCol) {
            seen[startRow][startCol] = true;
            pending.emplace(startRow, startCol);
            while (!pending.empty()) {
                auto [row, col] = pending.front();
                pending.pop();
                for (auto [down, across] : DIRECTIONS) {
                    int r = row + down;
                    int c = col + across;
                    if (r < 0 || r >= height || c < 0 || c >= width) continue;
                    if (grid[r][c] == '0' || seen[r][c]) continue;
                    seen[r][c] = true;
                    pending.emplace(r, c);
                }
            }
        };

        int islands = 0;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                if (grid[row][col] == '1' && !seen[row][col]) {
                    islands++;
                    explore(row, col);
                }
            }
        }
        return islands;
    }
};
