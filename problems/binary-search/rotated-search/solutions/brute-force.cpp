class Solution {
public:
    int search(vector<int>& nums, int target) {
        for (int i = 0; i < ssize(nums); i++) {
            if (nums[i] == target) return i;
        }
        return -1;
    }
};
