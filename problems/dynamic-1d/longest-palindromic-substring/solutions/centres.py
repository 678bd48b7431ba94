class Solution:
    def longestPalindrome(self, s: str) -> str:
        def grow(left, right):
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            # Both ends have gone one step too far.
            return s[left + 1 : right]

        best = ""
        for i in range(len(s)):
            best = max(best, grow(i, i), grow(i, i + 1), key=len)
        return best
