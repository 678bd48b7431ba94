class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        array<int, 26> counts{};
        for (char letter : s) counts[letter - 'a']++;
        for (char letter : t) {
            if (counts[letter - 'a'] == 0) return false;
            counts[letter - 'a']--;
        }
        // The lengths agree, so nothing is left over.
        return true;
    }
};
