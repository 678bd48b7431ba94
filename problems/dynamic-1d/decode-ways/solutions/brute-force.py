class Solution:
    def numDecodings(self, s: str) -> int:
        def ways_from(i):
            if i == len(s):
                return 1
            if s[i] == "0":
                return 0
            is_pair = i + 1 < len(s) and int(s[i : i + 2]) <= 26
            return ways_from(i + 1) + (ways_from(i + 2) if is_pair else 0)

        return ways_from(0)
