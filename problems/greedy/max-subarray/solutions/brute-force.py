class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = -inf
        for first in range(len(nums)):
            total = 0
            for last in range(first, len(nums)):
                total += nums[last]
                best = max(best, total)
        return best
