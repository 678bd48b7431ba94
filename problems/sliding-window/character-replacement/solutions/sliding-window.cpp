class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int most = 0;
        int left = 0;
        int best = 0;
        for (int right = 0; right < ssize(s); right++) {
            counts[s[right] - 'A']++;
            // It is never lowered, since only a higher count can give a longer run.
            most = max(most, counts[s[right] - 'A']);
            while (right - left + 1 - most > k) {
                counts[s[left] - 'A']--;
                left++;
            }
            best = max(best, right - left + 1);
        }
        return best;
    }
};
