class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        counts = Counter(s)
        for letter in t:
            if counts[letter] == 0:
                return False
            counts[letter] -= 1
        # The lengths agree, so nothing is left over.
        return True
