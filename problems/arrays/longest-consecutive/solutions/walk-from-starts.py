class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = set(nums)
        best = 0
        for first in values:
            # Only a run's first value walks it, so each run is walked once.
            if first - 1 in values:
                continue
            length = 1
            while first + length in values:
                length += 1
            best = max(best, length)
        return best
