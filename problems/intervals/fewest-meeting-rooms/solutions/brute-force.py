class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        most = 0
        for time, _ in intervals:
            under_way = sum(start <= time < end for start, end in intervals)
            most = max(most, under_way)
        return most
