constexpr pair<int, int> WAYS[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        // The answer always lies from low to high, both included.
        int low = 0;
        int high = 999'999;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (canCross(heights, middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }

private:
    static bool canCross(const vector<vector<int>>& heights, int ladder) {
        int rows = heights.size();
        int cols = heights[0].size();
        vector seen(rows, vector<bool>(cols));
        seen[0][0] = true;
        stack<pair<int, int>> pending;
        pending.emplace(0, 0);
        while (!pending.empty()) {
            auto [r, c] = pending.top();
            pending.pop();
            if (r == rows - 1 && c == cols - 1) return true;
            for (auto [dr, dc] : WAYS) {
                int nr = r + dr;
                int nc = c + dc;
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (seen[nr][nc] || abs(heights[nr][nc] - heights[r][c]) > ladder) continue;
                seen[nr][nc] = true;
                pending.emplace(nr, nc);
            }
        }
        return false;
    }
};
