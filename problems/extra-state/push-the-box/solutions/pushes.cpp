using Cell = pair<int, int>;
using Grid = vector<vector<char>>;

constexpr Cell DIRECTIONS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Solution {
public:
    int minPushBox(vector<vector<char>>& grid) {
        set<pair<Cell, Cell>> seen;
        queue<tuple<Cell, Cell, int>> pending;
        pending.emplace(find(grid, 'B'), find(grid, 'S'), 0);
        while (!pending.empty()) {
            auto [crate, porter, pushes] = pending.front();
            pending.pop();
            auto [row, col] = crate;
            if (grid[row][col] == 'T') return pushes;
            for (auto [dr, dc] : DIRECTIONS) {
                Cell ahead = {row + dr, col + dc};
                Cell behind = {row - dr, col - dc};
                if (!isFloor(grid, ahead) || !isFloor(grid, behind)) continue;
                // After the push, the porter stands where the crate was.
                pair<Cell, Cell> key = {ahead, crate};
                if (seen.contains(key) || !canWalk(grid, porter, behind, crate)) continue;
                seen.insert(key);
                pending.emplace(ahead, crate, pushes + 1);
            }
        }
        return -1;
    }

private:
    static bool isFloor(const Grid& grid, Cell cell) {
        auto [r, c] = cell;
        return r >= 0 && r < ssize(grid) && c >= 0 && c < ssize(grid[r]) && grid[r][c] != '#';
    }

    static Cell find(const Grid& grid, char mark) {
        for (int r = 0; r < ssize(grid); r++) {
            for (int c = 0; c < ssize(grid[r]); c++) {
                if (grid[r][c] == mark) return {r, c};
            }
        }
        return {-1, -1};
    }

    // Whether the porter can get to `goal` while the crate stays where it is.
    static bool canWalk(const Grid& grid, Cell porter, Cell goal, Cell crate) {
        vector visited(grid.size(), vector<bool>(grid[0].size()));
        visited[crate.first][crate.second] = true;
        queue<Cell> cells;
        cells.push(porter);
        while (!cells.empty()) {
            Cell cell = cells.front();
            cells.pop();
            auto [r, c] = cell;
            if (!isFloor(grid, cell) || visited[r][c]) continue;
            if (cell == goal) return true;
            visited[r][c] = true;
            for (auto [dr, dc] : DIRECTIONS) cells.emplace(r + dr, c + dc);
        }
        return false;
    }
};
