class Solution:
    def numSquares(self, n: int) -> int:
        seen = {n}
        queue = deque([(n, 0)])

        # Coins of 1 can pay any sum, so the search always gets to 0.
        while True:
            owed, coins = queue.popleft()
            for side in range(1, isqrt(owed) + 1):
                rest = owed - side * side
                if rest == 0:
                    return coins + 1
                if rest not in seen:
                    seen.add(rest)
                    queue.append((rest, coins + 1))
