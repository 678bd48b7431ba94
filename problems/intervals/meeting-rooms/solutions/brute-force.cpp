class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        int n = intervals.size();
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                int laterStart = max(intervals[i][0], intervals[j][0]);
                int earlierEnd = min(intervals[i][1], intervals[j][1]);
                if (laterStart < earlierEnd) return false;
            }
        }
        return true;
    }
};
