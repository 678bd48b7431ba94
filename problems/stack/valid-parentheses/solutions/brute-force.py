class Solution:
    def isValid(self, s: str) -> bool:
        while True:
            shorter = s.replace("()", "").replace("[]", "").replace("{}", "")
            if len(shorter) == len(s):
                return s == ""
            s = shorter
