class Solution:
    def longestPalindrome(self, s: str) -> str:
        is_palindrome = [[False] * len(s) for _ in s]
        best = ""
        # Each row needs the one below it, so the rows are filled upwards.
        for first in reversed(range(len(s))):
            for last in range(first, len(s)):
                if s[first] == s[last] and (last - first < 2 or is_palindrome[first + 1][last - 1]):
                    is_palindrome[first][last] = True
                    if last - first + 1 > len(best):
                        best = s[first : last + 1]
        return best
