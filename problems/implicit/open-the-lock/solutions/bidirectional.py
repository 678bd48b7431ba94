# For each digit, the two that are one turn away.
TURNS = {str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)}


def neighbours(code):
    for wheel, digit in enumerate(code):
        for turned in TURNS[digit]:
            yield code[:wheel] + turned + code[wheel + 1 :]


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        closed = set(deadends)
        if "0000" in closed or target in closed:
            return -1
        if target == "0000":
            return 0

        near, far = {"0000"}, {target}
        turns = 0
        while near:
            closed |= near
            grown = {next_code for code in near for next_code in neighbours(code)}
            turns += 1
            if grown & far:
                return turns
            # Always grow the smaller frontier.
            near, far = sorted((grown - closed, far), key=len)
        return -1
