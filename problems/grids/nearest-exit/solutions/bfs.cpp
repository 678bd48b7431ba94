constexpr pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        int height = maze.size();
        int width = maze[0].size();
        int startRow = entrance[0], startCol = entrance[1];

        // The entrance is seen from the outset, so it is never tested as an exit.
        vector seen(height, vector<bool>(width));
        seen[startRow][startCol] = true;
        queue<tuple<int, int, int>> pending;
        pending.emplace(startRow, startCol, 0);

        while (!pending.empty()) {
            auto [row, col, steps] = pending.front();
            pending.pop();
            for (auto [down, across] : DIRECTIONS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= height || c < 0 || c >= width) continue;
                if (maze[r][c] == '+' || seen[r][c]) continue;
                if (r == 0 || r == height - 1 || c == 0 || c == width - 1) return steps + 1;
                seen[r][c] = true;
                pending.emplace(r, c, steps + 1);
            }
        }
        return -1;
    }
};
