class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int num : nums) counts[num]++;

        // buckets[c] holds the values that occur c times.
        vector<vector<int>> buckets(nums.size() + 1);
        for (auto [num, count] : counts) buckets[count].push_back(num);

        vector<int> top;
        for (int count = nums.size(); count > 0; count--) {
            for (int num : buckets[count]) {
                top.push_back(num);
                if (ssize(top) == k) return top;
            }
        }
        return top;
    }
};
