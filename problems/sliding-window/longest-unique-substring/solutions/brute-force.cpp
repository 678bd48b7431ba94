class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int n = s.size();
        int best = 0;
        for (int start = 0; start < n; start++) {
            array<bool, 128> seen{};
            int end = start;
            for (; end < n && !seen[s[end]]; end++) seen[s[end]] = true;
            best = max(best, end - start);
        }
        return best;
    }
};
