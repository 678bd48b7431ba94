class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        string best;
        auto grow = [&](int left, int right) {
            while (left >= 0 && right < n && s[left] == s[right]) {
                left--;
                right++;
            }
            // Both ends have gone one step too far.
            int length = right - left - 1;
            if (length > ssize(best)) best = s.substr(left + 1, length);
        };
        for (int i = 0; i < n; i++) {
            grow(i, i);
            grow(i, i + 1);
        }
        return best;
    }
};
