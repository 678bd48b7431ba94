class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        int n = intervals.size();
        vector<vector<int>> result;
        int start = newInterval[0], end = newInterval[1];
        int i = 0;
        // These lie wholly before the new interval.
        while (i < n && intervals[i][1] < start) {
            result.push_back(intervals[i]);
            i++;
        }
        // These meet it, and become part of it.
        while (i < n && intervals[i][0] <= end) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
            i++;
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + i, intervals.end());
        return result;
    }
};
