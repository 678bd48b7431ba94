class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        best = ""
        for start in range(len(s)):
            need = wanted.copy()
            missing = len(t)
            end = start
            while end < len(s) and missing > 0:
                if need[s[end]] > 0:
                    need[s[end]] -= 1
                    missing -= 1
                end += 1
            if missing == 0 and (not best or end - start < len(best)):
                best = s[start:end]
        return best
