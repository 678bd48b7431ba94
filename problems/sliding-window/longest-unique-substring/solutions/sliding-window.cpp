class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        // The set is a flag for each ASCII code.
        array<bool, 128> inWindow{};
        int left = 0;
        int best = 0;
        for (int right = 0; right < ssize(s); right++) {
            while (inWindow[s[right]]) inWindow[s[left++]] = false;
            inWindow[s[right]] = true;
            best = max(best, right - left + 1);
        }
        return best;
    }
};
