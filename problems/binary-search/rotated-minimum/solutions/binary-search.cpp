class Solution {
public:
    int findMin(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            // A value above the right end means that the fall is still to come.
            if (nums[middle] > nums[high]) low = middle + 1;
            else high = middle;
        }
        return nums[low];
    }
};
