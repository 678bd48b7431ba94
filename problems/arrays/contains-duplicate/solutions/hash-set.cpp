class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int num : nums) {
            if (seen.contains(num)) return true;
            seen.insert(num);
        }
        return false;
    }
};
