class Solution {
public:
    bool canJump(vector<int>& nums) {
        return canFinishFrom(nums, 0);
    }

private:
    static bool canFinishFrom(const vector<int>& nums, int i) {
        if (i + nums[i] >= ssize(nums) - 1) return true;
        for (int next = i + 1; next <= i + nums[i]; next++) {
            if (canFinishFrom(nums, next)) return true;
        }
        return false;
    }
};
