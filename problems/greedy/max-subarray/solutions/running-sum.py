class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = -inf
        # The greatest sum of a subarray that ends at the current item.
        run = 0
        for num in nums:
            run = max(run + num, num)
            best = max(best, run)
        return best
