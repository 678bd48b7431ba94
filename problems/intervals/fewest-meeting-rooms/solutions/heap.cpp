class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        // For each room, the time at which it comes free.
        priority_queue<int, vector<int>, greater<>> rooms;
        for (const auto& meeting : intervals) {
            int start = meeting[0], end = meeting[1];
            if (!rooms.empty() && rooms.top() <= start) rooms.pop();
            rooms.push(end);
        }
        return rooms.size();
    }
};
