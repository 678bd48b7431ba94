class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        starts = sorted(start for start, _ in intervals)
        ends = sorted(end for _, end in intervals)
        ended = most = 0
        for started, start in enumerate(starts, 1):
            # A meeting that ends at this very time has left its room.
            while ends[ended] <= start:
                ended += 1
            most = max(most, started - ended)
        return most
