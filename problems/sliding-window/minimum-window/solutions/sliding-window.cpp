class Solution {
public:
    string minWindow(string s, string t) {
        // Below 0, the window has copies to spare.
        array<int, 128> need{};
        for (char letter : t) need[letter]++;
        int missing = t.size();
        int bestStart = 0;
        int bestLength = INT_MAX;
        int left = 0;
        for (int right = 0; right < ssize(s); right++) {
            if (need[s[right]] > 0) missing--;
            need[s[right]]--;
            while (missing == 0) {
                if (right - left + 1 < bestLength) {
                    bestStart = left;
                    bestLength = right - left + 1;
                }
                need[s[left]]++;
                if (need[s[left]] > 0) missing++;
                left++;
            }
        }
        return bestLength == INT_MAX ? "" : s.substr(bestStart, bestLength);
    }
};
