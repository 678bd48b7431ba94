class Solution {
public:
    bool canJump(vector<int>& nums) {
        // Every index up to this one can be reached.
        int reach = 0;
        for (int i = 0; i < ssize(nums); i++) {
            if (i > reach) return false;
            reach = max(reach, i + nums[i]);
        }
        return true;
    }
};
