class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        # The interval that ends first leaves the most room for the others.
        intervals.sort(key=lambda interval: interval[1])
        dropped = 0
        last_end = -inf
        for start, end in intervals:
            if start < last_end:
                dropped += 1
            else:
                last_end = end
        return dropped
