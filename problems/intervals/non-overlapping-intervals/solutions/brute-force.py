class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        intervals.sort()
        # kept[i] is the most that can stay, if interval i is the last of them.
        kept = [1] * len(intervals)
        for i in range(len(intervals)):
            for j in range(i):
                if intervals[j][1] <= intervals[i][0]:
                    kept[i] = max(kept[i], kept[j] + 1)
        return len(intervals) - max(kept)
