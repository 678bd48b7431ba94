class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        // The interval that ends first leaves the most room for the others.
        ranges::sort(intervals, [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int dropped = 0;
        int lastEnd = INT_MIN;
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start < lastEnd) dropped++;
            else lastEnd = end;
        }
        return dropped;
    }
};
