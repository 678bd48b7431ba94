class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        int best = 0;
        for (int first : nums) {
            int length = 1;
            while (ranges::contains(nums, first + length)) length++;
            best = max(best, length);
        }
        return best;
    }
};
