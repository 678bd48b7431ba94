class Solution:
    def isValid(self, s: str) -> bool:
        closer_of = {"(": ")", "[": "]", "{": "}"}
        # The closing brackets that are owed, with the most urgent on top.
        owed = []
        for bracket in s:
            if bracket in closer_of:
                owed.append(closer_of[bracket])
            elif not owed or owed.pop() != bracket:
                return False
        return not owed
