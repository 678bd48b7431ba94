class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int height = mat.size(), width = mat[0].size();
        // The number of the latest search that has seen each cell.
        vector seenBy(height, vector(width, -1));

        auto nearest = [&](int startRow, int startCol) {
            int search = seenBy[startRow][startCol] = startRow * width + startCol;
            queue<tuple<int, int, int>> waiting({{startRow, startCol, 0}});
            for (;; waiting.pop()) {
                auto [row, col, steps] = waiting.front();
                if (mat[row][col] == 0) return steps;
                for (auto [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                    if (r < 0 || r >= height || c < 0 || c >= width || seenBy[r][c] == search) continue;
                    seenBy[r][c] = search;
                    waiting.emplace(r, c, steps + 1);
                }
            }
        };

        // Where taps are few, each of these searches covers most of the site.
        vector distances(height, vector(width, 0));
        for (int row = 0; row < height; row++)
            for (int col = 0; col < width; col++) distances[row][col] = nearest(row, col);
        return distances;
    }
};
