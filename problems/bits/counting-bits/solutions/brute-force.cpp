class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones;
        for (int i = 0; i <= n; i++) {
            int count = 0;
            for (int rest = i; rest > 0; rest >>= 1) count += rest & 1;
            ones.push_back(count);
        }
        return ones;
    }
};
