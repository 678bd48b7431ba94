class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        int most = 0;
        for (const auto& meeting : intervals) {
            int time = meeting[0];
            int underWay = 0;
            for (const auto& other : intervals) {
                if (other[0] <= time && time < other[1]) underWay++;
            }
            most = max(most, underWay);
        }
        return most;
    }
};
