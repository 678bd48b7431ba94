class Solution {
public:
    int numSquares(int n) {
        vector<bool> seen(n + 1);
        seen[n] = true;
        queue<pair<int, int>> pending;
        pending.emplace(n, 0);

        // Coins of 1 can pay any sum, so the search always gets to 0.
        while (true) {
            auto [owed, coins] = pending.front();
            pending.pop();
            for (int side = 1; side * side <= owed; side++) {
                int rest = owed - side * side;
                if (rest == 0) return coins + 1;
                if (seen[rest]) continue;
                seen[rest] = true;
                pending.emplace(rest, coins + 1);
            }
        }
    }
};
