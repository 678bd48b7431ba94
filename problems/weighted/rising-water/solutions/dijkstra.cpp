constexpr pair<int, int> WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        vector reached(n, vector<bool>(n));
        reached[0][0] = true;

        using Entry = tuple<int, int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        heap.emplace(grid[0][0], 0, 0);
        // The tide covers everything in the end, so the goal is sure to come out.
        while (true) {
            auto [minute, r, c] = heap.top();
            heap.pop();
            if (r == n - 1 && c == n - 1) return minute;
            for (auto [dr, dc] : WAYS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || reached[nr][nc]) continue;
                // Cells come out in order of time, so no later neighbour can offer this one less.
                reached[nr][nc] = true;
                heap.emplace(max(minute, grid[nr][nc]), nr, nc);
            }
        }
    }
};
