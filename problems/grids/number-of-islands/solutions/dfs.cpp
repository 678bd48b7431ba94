class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); row++) {
            for (int col = 0; col < ssize(grid[row]); col++) {
                if (grid[row][col] == '1') {
                    islands++;
                    sink(grid, row, col);
                }
            }
        }
        return islands;
    }

private:
    // Land that has been turned into sea cannot be visited again, so no other record is needed.
    static void sink(vector<vector<char>>& grid, int row, int col) {
        if (row < 0 || row >= ssize(grid) || col < 0 || col >= ssize(grid[row])) return;
        if (grid[row][col] != '1') return;
        grid[row][col] = '0';
        sink(grid, row - 1, col);
        sink(grid, row + 1, col);
        sink(grid, row, col - 1);
        sink(grid, row, col + 1);
    }
};
