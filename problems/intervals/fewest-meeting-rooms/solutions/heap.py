class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        # For each room, the time at which it comes free.
        rooms = []
        for start, end in sorted(intervals):
            if rooms and rooms[0] <= start:
                heappop(rooms)
            heappush(rooms, end)
        return len(rooms)
