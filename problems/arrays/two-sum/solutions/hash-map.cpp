class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int i = 0; i < ssize(nums); i++) {
            int partner = target - nums[i];
            // Only earlier items are in the map, so this one cannot pair with itself.
            if (indexOf.contains(partner)) return {indexOf[partner], i};
            indexOf[nums[i]] = i;
        }
        return {};
    }
};
