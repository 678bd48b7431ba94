// This stands for infinity. Unlike INT_MAX, it leaves room to add a coin.
constexpr int INF = 1'000'000'000;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        int count = fewest(coins, amount);
        return count == INF ? -1 : count;
    }

private:
    static int fewest(const vector<int>& coins, int total) {
        if (total == 0) return 0;
        int best = INF;
        for (int coin : coins) {
            if (coin <= total) best = min(best, fewest(coins, total - coin) + 1);
        }
        return best;
    }
};
