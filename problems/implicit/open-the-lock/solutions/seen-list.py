class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        if "0000" in deadends:
            return -1

        seen = [*deadends, "0000"]
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for wheel, step in product(range(4), (1, -1)):
                digit = (int(code[wheel]) + step) % 10
                next_code = code[:wheel] + str(digit) + code[wheel + 1 :]
                # On a list, `in` compares with each item in turn: up to 10,000 of them.
                if next_code not in seen:
                    seen.append(next_code)
                    queue.append((next_code, turns + 1))
        return -1
