class Solution {
public:
    int missingNumber(vector<int>& nums) {
        // With the indices, this makes up the whole range.
        int missing = nums.size();
        // Each value that is present cancels the equal one in the range.
        for (int i = 0; i < ssize(nums); i++) missing ^= i ^ nums[i];
        return missing;
    }
};
