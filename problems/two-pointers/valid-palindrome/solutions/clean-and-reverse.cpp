class Solution {
public:
    bool isPalindrome(string s) {
        string cleaned;
        for (unsigned char character : s) {
            if (isalnum(character)) cleaned += char(tolower(character));
        }
        return cleaned == string(cleaned.rbegin(), cleaned.rend());
    }
};
