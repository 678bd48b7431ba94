constexpr pair<int, int> WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size();
        int cols = heights[0].size();
        vector best(rows, vector<int>(cols, INT_MAX));
        best[0][0] = 0;

        using Entry = tuple<int, int, int>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        heap.emplace(0, 0, 0);
        // Every roof can be reached, so the heap cannot run dry before the goal comes out.
        while (true) {
            auto [effort, r, c] = heap.top();
            heap.pop();
            if (r == rows - 1 && c == cols - 1) return effort;
            for (auto [dr, dc] : WAYS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int gap = abs(heights[nr][nc] - heights[r][c]);
                int needed = max(effort, gap);
                if (needed >= best[nr][nc]) continue;
                best[nr][nc] = needed;
                heap.emplace(needed, nr, nc);
            }
        }
    }
};
