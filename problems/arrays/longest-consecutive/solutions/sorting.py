class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = sorted(set(nums))
        best = length = 0
        for i, value in enumerate(values):
            length = length + 1 if i > 0 and value == values[i - 1] + 1 else 1
            best = max(best, length)
        return best
