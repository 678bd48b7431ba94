class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        result = []
        start, end = newInterval
        i = 0
        # These lie wholly before the new interval.
        while i < len(intervals) and intervals[i][1] < start:
            result.append(intervals[i])
            i += 1
        # These meet it, and become part of it.
        while i < len(intervals) and intervals[i][0] <= end:
            start = min(start, intervals[i][0])
            end = max(end, intervals[i][1])
            i += 1
        result.append([start, end])
        return result + intervals[i:]
