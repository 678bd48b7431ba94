class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();

        // Unwind the zigzag once, so that the search can work with square numbers alone.
        vector<int> marks = {-1};
        for (int up = 0; up < n; up++) {
            vector<int> row = board[n - 1 - up];
            if (up % 2 == 1) ranges::reverse(row);
            marks.insert(marks.end(), row.begin(), row.end());
        }

        vector<bool> seen(n * n + 1);
        seen[1] = true;
        queue<pair<int, int>> pending;
        pending.emplace(1, 0);
        while (!pending.empty()) {
            auto [square, rolls] = pending.front();
            pending.pop();
            for (int roll = 1; roll <= 6; roll++) {
                int landed = square + roll;
                int next = marks[landed] == -1 ? landed : marks[landed];
                // A smaller roll meets the last square before a larger one can pass it.
                if (next == n * n) return rolls + 1;
                if (seen[next]) continue;
                seen[next] = true;
                pending.emplace(next, rolls + 1);
            }
        }
        return -1;
    }
};
