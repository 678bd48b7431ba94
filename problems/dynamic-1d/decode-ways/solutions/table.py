class Solution:
    def numDecodings(self, s: str) -> int:
        # ways[i] counts the ways to cut the digits from index i on.
        ways = [0] * len(s) + [1]
        for i in reversed(range(len(s))):
            if s[i] == "0":
                continue
            ways[i] = ways[i + 1]
            if i + 1 < len(s) and int(s[i : i + 2]) <= 26:
                ways[i] += ways[i + 2]
        return ways[0]
