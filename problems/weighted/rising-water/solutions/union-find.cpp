constexpr pair<int, int> WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<int> cellOfHeight(n * n);
        for (int cell = 0; cell < n * n; cell++) cellOfHeight[grid[cell / n][cell % n]] = cell;

        // Following parents from any cell leads to the one cell that stands for its pool.
        vector<int> parent(n * n);
        iota(parent.begin(), parent.end(), 0);
        auto poolOf = [&](int cell) {
            while (parent[cell] != cell) {
                parent[cell] = parent[parent[cell]];
                cell = parent[cell];
            }
            return cell;
        };

        for (int minute = 0;; minute++) {
            int cell = cellOfHeight[minute];
            for (auto [dr, dc] : WAYS) {
                int r = cell / n + dr;
                int c = cell % n + dc;
                if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] > minute) continue;
                int pool = poolOf(cell);
                parent[pool] = poolOf(r * n + c);
            }
            if (poolOf(0) == poolOf(n * n - 1)) return minute;
        }
    }
};
