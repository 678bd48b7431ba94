class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int value = 0;
        while (ranges::contains(nums, value)) value++;
        return value;
    }
};
