class Solution {
public:
    int findMin(vector<int>& nums) {
        int least = nums[0];
        for (int num : nums) least = min(least, num);
        return least;
    }
};
