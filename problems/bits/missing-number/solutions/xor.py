class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        # With the indices, this makes up the whole range.
        missing = len(nums)
        # Each value that is present cancels the equal one in the range.
        for i, num in enumerate(nums):
            missing ^= i ^ num
        return missing
