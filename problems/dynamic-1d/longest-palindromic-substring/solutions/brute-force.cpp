class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        string best;
        for (int first = 0; first < n; first++) {
            for (int last = first; last < n; last++) {
                int length = last - first + 1;
                if (isPalindrome(s, first, last) && length > ssize(best)) {
                    best = s.substr(first, length);
                }
            }
        }
        return best;
    }

private:
    static bool isPalindrome(const string& s, int left, int right) {
        for (; left < right; left++, right--) {
            if (s[left] != s[right]) return false;
        }
        return true;
    }
};
