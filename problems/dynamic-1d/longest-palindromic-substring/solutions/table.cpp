class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        vector isPalindrome(n, vector<bool>(n));
        string best;
        // Each row needs the one below it, so the rows are filled upwards.
        for (int first = n - 1; first >= 0; first--) {
            for (int last = first; last < n; last++) {
                int length = last - first + 1;
                if (s[first] == s[last] && (length <= 2 || isPalindrome[first + 1][last - 1])) {
                    isPalindrome[first][last] = true;
                    if (length > ssize(best)) best = s.substr(first, length);
                }
            }
        }
        return best;
    }
};
