class Solution {
public:
    int numDecodings(string s) {
        int n = s.size();
        // ways[i] counts the ways to cut the digits from index i on. A count that the answer does
        // not use may outgrow 64 bits, so they are unsigned, which wraps round safely.
        vector<unsigned> ways(n + 1);
        ways[n] = 1;
        for (int i = n - 1; i >= 0; i--) {
            if (s[i] == '0') continue;
            ways[i] = ways[i + 1];
            if (i + 1 < n && (s[i] - '0') * 10 + (s[i + 1] - '0') <= 26) ways[i] += ways[i + 2];
        }
        return ways[0];
    }
};
