class Solution {
public:
    string minWindow(string s, string t) {
        int n = s.size();
        array<int, 128> wanted{};
        for (char letter : t) wanted[letter]++;
        int bestStart = 0;
        int bestLength = INT_MAX;
        for (int start = 0; start < n; start++) {
            array<int, 128> need = wanted;
            int missing = t.size();
            int end = start;
            for (; end < n && missing > 0; end++) {
                if (need[s[end]] == 0) continue;
                need[s[end]]--;
                missing--;
            }
            if (missing == 0 && end - start < bestLength) {
                bestStart = start;
                bestLength = end - start;
            }
        }
        return bestLength == INT_MAX ? "" : s.substr(bestStart, bestLength);
    }
};
