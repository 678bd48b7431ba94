class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size();
        int count = 0;
        for (int first = 0; first < n; first++) {
            for (int last = first; last < n; last++) {
                if (isPalindrome(s, first, last)) count++;
            }
        }
        return count;
    }

private:
    static bool isPalindrome(const string& s, int left, int right) {
        for (; left < right; left++, right--) {
            if (s[left] != s[right]) return false;
        }
        return true;
    }
};
