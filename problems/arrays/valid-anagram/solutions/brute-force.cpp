class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        int n = t.size();
        string unused = t;
        for (char letter : s) {
            int at = 0;
            while (at < n && unused[at] != letter) at++;
            if (at == n) return false;
            unused[at] = '#';
        }
        return true;
    }
};
