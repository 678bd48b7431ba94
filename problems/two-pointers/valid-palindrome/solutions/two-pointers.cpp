class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0;
        int right = ssize(s) - 1;
        while (left < right) {
            unsigned char a = s[left];
            unsigned char b = s[right];
            if (!isalnum(a)) {
                left++;
            } else if (!isalnum(b)) {
                right--;
            } else {
                if (tolower(a) != tolower(b)) return false;
                left++;
                right--;
            }
        }
        return true;
    }
};
