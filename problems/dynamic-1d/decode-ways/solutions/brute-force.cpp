class Solution {
public:
    int numDecodings(string s) {
        return waysFrom(s, 0);
    }

private:
    static int waysFrom(const string& s, int i) {
        if (i == ssize(s)) return 1;
        if (s[i] == '0') return 0;
        bool isPair = i + 1 < ssize(s) && (s[i] - '0') * 10 + (s[i + 1] - '0') <= 26;
        return waysFrom(s, i + 1) + (isPair ? waysFrom(s, i + 2) : 0);
    }
};
