// This stands for infinity. Unlike INT_MAX, it leaves room to add a coin.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        // fewest[total] is the fewest coins that add up to exactly that total.
        vector<int> fewest(amount + 1, INF);
        fewest[0] = 0;
        for (int total = 1; total <= amount; total++) {
            for (int coin : coins) {
                if (coin <= total) fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == INF ? -1 : fewest[amount];
    }
};
