class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        def can_cut_from(start):
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and can_cut_from(start + len(word)):
                    return True
            return False

        return can_cut_from(0)
