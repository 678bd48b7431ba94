class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        words = set(wordDict)
        # can_cut[end] says whether the first `end` letters can be cut into words.
        can_cut = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            can_cut[end] = any(can_cut[start] and s[start:end] in words for start in range(end))
        return can_cut[len(s)]
