class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<int> starts, ends;
        for (const auto& meeting : intervals) {
            starts.push_back(meeting[0]);
            ends.push_back(meeting[1]);
        }
        ranges::sort(starts);
        ranges::sort(ends);

        int started = 0;
        int ended = 0;
        int most = 0;
        for (int start : starts) {
            started++;
            // A meeting that ends at this very time has left its room.
            while (ends[ended] <= start) ended++;
            most = max(most, started - ended);
        }
        return most;
    }
};
