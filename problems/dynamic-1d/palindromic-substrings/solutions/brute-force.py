class Solution:
    def countSubstrings(self, s: str) -> int:
        def is_palindrome(left, right):
            while left < right:
                if s[left] != s[right]:
                    return False
                left += 1
                right -= 1
            return True

        n = len(s)
        return sum(is_palindrome(first, last) for first in range(n) for last in range(first, n))
