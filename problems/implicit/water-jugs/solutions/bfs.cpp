class Solution {
public:
    bool canMeasureWater(int x, int y, int target) {
        unordered_set<int> seen = {0};
        queue<pair<int, int>> pending;
        pending.emplace(0, 0);

        while (!pending.empty()) {
            auto [a, b] = pending.front();
            pending.pop();
            int total = a + b;
            if (total == target) return true;

            // A pour keeps the total. The jug that receives takes as much of it as fits.
            int inFirst = min(total, x);
            int inSecond = min(total, y);
            pair<int, int> nextStates[] = {
                {x, b},
                {a, y},
                {0, b},
                {a, 0},
                {inFirst, total - inFirst},
                {total - inSecond, inSecond},
            };
            for (auto [first, second] : nextStates) {
                // The second jug has y + 1 possible amounts, so no two states share a key.
                int key = first * (y + 1) + second;
                if (seen.contains(key)) continue;
                seen.insert(key);
                pending.emplace(first, second);
            }
        }
        return false;
    }
};
