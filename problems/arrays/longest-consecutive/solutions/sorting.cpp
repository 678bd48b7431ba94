class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        vector<int> values = nums;
        ranges::sort(values);
        values.erase(unique(values.begin(), values.end()), values.end());
        int best = 0;
        int length = 0;
        for (int i = 0; i < ssize(values); i++) {
            length = i > 0 && values[i] == values[i - 1] + 1 ? length + 1 : 1;
            best = max(best, length);
        }
        return best;
    }
};
