class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = -inf
        # The greatest and least products of a subarray that ends at the current item.
        high = low = 1
        for num in nums:
            options = (num, high * num, low * num)
            high, low = max(options), min(options)
            best = max(best, high)
        return best
