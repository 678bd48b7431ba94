class Solution:
    def climbStairs(self, n: int) -> int:
        # The ways to reach the step below and the current one, which starts as step 1.
        below, current = 1, 1
        for _ in range(n - 1):
            below, current = current, below + current
        return current
