# For each digit, the two that are one turn away.
TURNS = {str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)}


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        # A dead end is a code that must never be entered, just like one that was seen before.
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")

        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for wheel, digit in enumerate(code):
                before, after = code[:wheel], code[wheel + 1 :]
                for turned in TURNS[digit]:
                    next_code = before + turned + after
                    if next_code not in seen:
                        seen.add(next_code)
                        queue.append((next_code, turns + 1))
        return -1
