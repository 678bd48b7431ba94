class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        for i in range(len(intervals)):
            for j in range(i + 1, len(intervals)):
                later_start = max(intervals[i][0], intervals[j][0])
                earlier_end = min(intervals[i][1], intervals[j][1])
                if later_start < earlier_end:
                    return False
        return True
