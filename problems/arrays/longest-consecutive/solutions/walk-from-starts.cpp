class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int best = 0;
        for (int first : values) {
            // Only a run's first value walks it, so each run is walked once.
            if (values.contains(first - 1)) continue;
            int length = 1;
            while (values.contains(first + length)) length++;
            best = max(best, length);
        }
        return best;
    }
};
