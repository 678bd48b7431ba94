class Solution {
public:
    int minPushBox(vector<vector<char>>& grid) {
        // With a wall all round, a cell is one number and no step can leave the grid.
        int width = grid[0].size() + 2;
        string wall(width, '#');
        string cells = wall;
        for (const auto& row : grid) cells += '#' + string(row.begin(), row.end()) + '#';
        cells += wall;

        vector settled(cells.size(), vector<bool>(cells.size()));
        vector<pair<int, int>> level;
        level.emplace_back(cells.find('B'), cells.find('S'));
        for (int pushes = 0; !level.empty(); pushes++) {
            vector<pair<int, int>> nextLevel;
            while (!level.empty()) {
                auto [crate, porter] = level.back();
                level.pop_back();
                if (cells[crate] == 'T') return pushes;
                // Settle a state only now: one that is queued by a push may yet be walked to.
                if (settled[crate][porter]) continue;
                settled[crate][porter] = true;
                for (int step : {1, -1, width, -width}) {
                    int to = porter + step;
                    if (cells[to] == '#') continue;
                    if (to != crate) level.emplace_back(crate, to);
                    else if (cells[crate + step] != '#') nextLevel.emplace_back(crate + step, to);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
