class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        auto longest = [&](this auto&& longest, int i, int j) -> int {
            if (i == 0 || j == 0) return 0;
            if (text1[i - 1] == text2[j - 1]) return longest(i - 1, j - 1) + 1;
            return max(longest(i - 1, j), longest(i, j - 1));
        };
        return longest(text1.size(), text2.size());
    }
};
