class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size();
        int cols = heights[0].size();

        // Which cells drain into the ocean that lies along this row and this column.
        auto climbFrom = [&](int shoreRow, int shoreCol) {
            vector reached(rows, vector<bool>(cols));
            stack<pair<int, int>> pending;
            auto visit = [&](int r, int c, int floor) {
                if (r < 0 || r >= rows || c < 0 || c >= cols) return;
                if (reached[r][c] || heights[r][c] < floor) return;
                reached[r][c] = true;
                pending.emplace(r, c);
            };

            for (int r = 0; r < rows; r++) visit(r, shoreCol, 0);
            for (int c = 0; c < cols; c++) visit(shoreRow, c, 0);
            while (!pending.empty()) {
                auto [r, c] = pending.top();
                pending.pop();
                visit(r + 1, c, heights[r][c]);
                visit(r - 1, c, heights[r][c]);
                visit(r, c + 1, heights[r][c]);
                visit(r, c - 1, heights[r][c]);
            }
            return reached;
        };

        auto pacific = climbFrom(0, 0);
        auto atlantic = climbFrom(rows - 1, cols - 1);
        vector<vector<int>> cells;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) cells.push_back({r, c});
            }
        }
        return cells;
    }
};
