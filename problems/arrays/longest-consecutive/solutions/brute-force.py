class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        best = 0
        for first in nums:
            length = 1
            while first + length in nums:
                length += 1
            best = max(best, length)
        return best
