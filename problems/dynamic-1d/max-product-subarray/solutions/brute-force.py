class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = -inf
        for first in range(len(nums)):
            product = 1
            for last in range(first, len(nums)):
                product *= nums[last]
                best = max(best, product)
        return best
