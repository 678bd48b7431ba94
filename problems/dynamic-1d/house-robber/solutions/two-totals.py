class Solution:
    def rob(self, nums: List[int]) -> int:
        # The best totals from the houses so far, and from all of those but the last.
        best = before = 0
        for cash in nums:
            before, best = best, max(best, before + cash)
        return best
