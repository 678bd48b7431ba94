class Solution {
public:
    int minimumJumps(vector<int>& forbidden, int a, int b, int x) {
        // The path is endless, but a shortest route never needs a stone beyond this one.
        int limit = max(x, ranges::max(forbidden)) + a + b;
        vector<bool> wet(limit + 1);
        for (int stone : forbidden) wet[stone] = true;
        vector<array<bool, 2>> seen(limit + 1);
        queue<tuple<int, bool, int>> pending;

        auto visit = [&](int stone, bool cameBack, int jumps) {
            if (stone < 0 || stone > limit || wet[stone] || seen[stone][cameBack]) return;
            seen[stone][cameBack] = true;
            pending.emplace(stone, cameBack, jumps);
        };

        visit(0, false, 0);
        while (!pending.empty()) {
            auto [stone, cameBack, jumps] = pending.front();
            pending.pop();
            if (stone == x) return jumps;
            visit(stone + a, false, jumps + 1);
            if (!cameBack) visit(stone - b, true, jumps + 1);
        }
        return -1;
    }
};
