class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        # At least one of the two ends is left alone.
        return max(self.rob_row(nums[1:]), self.rob_row(nums[:-1]))

    def rob_row(self, row: List[int]) -> int:
        best = before = 0
        for cash in row:
            before, best = best, max(best, before + cash)
        return best
