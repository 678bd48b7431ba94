class Solution {
public:
    int characterReplacement(string s, int k) {
        int n = s.size();
        int best = 0;
        for (int start = 0; start < n; start++) {
            array<int, 26> counts{};
            int most = 0;
            for (int end = start; end < n; end++) {
                counts[s[end] - 'A']++;
                most = max(most, counts[s[end] - 'A']);
                if (end - start + 1 - most > k) break;
                best = max(best, end - start + 1);
            }
        }
        return best;
    }
};
