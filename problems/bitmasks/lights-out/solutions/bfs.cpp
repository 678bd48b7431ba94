// A press flips the lamp itself and its four neighbours.
constexpr pair<int, int> CROSS[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minFlips(vector<vector<int>>& mat) {
        int rows = mat.size();
        int cols = mat[0].size();
        auto bit = [&](int r, int c) { return 1 << (r * cols + c); };

        // Pack the panel into one number, and likewise the lamps that each press flips.
        int start = 0;
        vector<int> crosses;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 1) start |= bit(r, c);
                int cross = 0;
                for (auto [dr, dc] : CROSS) {
                    int nr = r + dr;
                    int nc = c + dc;
                    if (nr >= 0 && nr < rows && nc >= 0 && nc < cols) cross |= bit(nr, nc);
                }
                crosses.push_back(cross);
            }
        }

        vector<bool> seen(1 << (rows * cols));
        seen[start] = true;
        vector<int> level = {start};
        for (int presses = 0; !level.empty(); presses++) {
            vector<int> nextLevel;
            for (int lit : level) {
                if (lit == 0) return presses;
                for (int cross : crosses) {
                    int next = lit ^ cross;
                    if (seen[next]) continue;
                    seen[next] = true;
                    nextLevel.push_back(next);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
