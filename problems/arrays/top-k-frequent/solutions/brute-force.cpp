class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        // Each entry is a count and its value, so that the entries sort by count.
        vector<pair<int, int>> counted;
        for (int value : unordered_set<int>(nums.begin(), nums.end())) {
            int count = ranges::count(nums, value);
            counted.emplace_back(count, value);
        }
        ranges::sort(counted, greater<>());

        vector<int> top;
        for (int i = 0; i < k; i++) top.push_back(counted[i].second);
        return top;
    }
};
