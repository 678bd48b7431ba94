class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        unused = list(t)
        for letter in s:
            for at, other in enumerate(unused):
                if other == letter:
                    unused[at] = None
                    break
            else:
                return False
        return True
