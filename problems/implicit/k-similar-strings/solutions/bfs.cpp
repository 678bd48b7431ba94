class Solution {
public:
    int kSimilarity(string s1, string s2) {
        unordered_set<string> seen = {s1};
        queue<pair<string, int>> pending;
        pending.emplace(s1, 0);

        // The strings are anagrams, so the search always gets to s2.
        while (true) {
            auto [row, swaps] = pending.front();
            pending.pop();
            if (row == s2) return swaps;
            int i = 0;
            while (row[i] == s2[i]) i++;

            // Try only swaps that put place i right, with a letter that is itself out of place.
            for (int j = i + 1; j < ssize(row); j++) {
                if (row[j] != s2[i] || row[j] == s2[j]) continue;
                string next = row;
                swap(next[i], next[j]);
                if (seen.contains(next)) continue;
                seen.insert(next);
                pending.emplace(next, swaps + 1);
            }
        }
    }
};
