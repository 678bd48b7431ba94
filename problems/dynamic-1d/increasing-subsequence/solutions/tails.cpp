class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // tails[k] is the least value that ends a rising subsequence of k + 1 items.
        vector<int> tails;
        for (int num : nums) {
            auto place = ranges::lower_bound(tails, num);
            if (place == tails.end()) tails.push_back(num);
            else *place = num;
        }
        return tails.size();
    }
};
