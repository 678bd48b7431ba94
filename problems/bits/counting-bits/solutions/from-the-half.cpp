class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int i = 1; i <= n; i++) {
            // The bits of i are those of i >> 1, and one more at the end.
            ones[i] = ones[i >> 1] + (i & 1);
        }
        return ones;
    }
};
