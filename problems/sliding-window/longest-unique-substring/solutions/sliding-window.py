class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        in_window = set()
        left = best = 0
        for right, char in enumerate(s):
            while char in in_window:
                in_window.remove(s[left])
                left += 1
            in_window.add(char)
            best = max(best, right - left + 1)
        return best
