class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        # fewest[total] is the fewest coins that add up to exactly that total.
        fewest = [0] + [inf] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == inf else fewest[amount]
