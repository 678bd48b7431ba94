class Solution:
    def longestPalindrome(self, s: str) -> str:
        def is_palindrome(left, right):
            while left < right:
                if s[left] != s[right]:
                    return False
                left += 1
                right -= 1
            return True

        best = ""
        for first in range(len(s)):
            for last in range(first, len(s)):
                if is_palindrome(first, last) and last - first + 1 > len(best):
                    best = s[first : last + 1]
        return best
