class Solution:
    def minWindow(self, s: str, t: str) -> str:
        # Below 0, the window has copies to spare.
        need = Counter(t)
        missing = len(t)
        best = None
        left = 0
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                if not best or right - left < best[1] - best[0]:
                    best = (left, right)
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[best[0] : best[1] + 1] if best else ""
