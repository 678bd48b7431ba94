constexpr pair<int, int> DIRECTIONS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size();
        int cols = heights[0].size();

        auto reachesBoth = [&](int startRow, int startCol) {
            bool pacific = false;
            bool atlantic = false;
            vector<bool> seen(rows * cols);
            seen[startRow * cols + startCol] = true;
            vector<pair<int, int>> pending = {{startRow, startCol}};
            while (!pending.empty()) {
                auto [r, c] = pending.back();
                pending.pop_back();
                if (r == 0 || c == 0) pacific = true;
                if (r == rows - 1 || c == cols - 1) atlantic = true;
                if (pacific && atlantic) return true;
                for (auto [dr, dc] : DIRECTIONS) {
                    int nr = r + dr;
                    int nc = c + dc;
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    if (heights[nr][nc] > heights[r][c] || seen[nr * cols + nc]) continue;
                    seen[nr * cols + nc] = true;
                    pending.emplace_back(nr, nc);
                }
            }
            return false;
        };

        vector<vector<int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (reachesBoth(r, c)) cells.push_back({r, c});
            }
        }
        return cells;
    }
};
