class Solution:
    def canMeasureWater(self, x: int, y: int, target: int) -> bool:
        seen = {(0, 0)}
        queue = deque([(0, 0)])
        while queue:
            a, b = queue.popleft()
            total = a + b
            if total == target:
                return True

            # A pour keeps the total. The jug that receives takes as much of it as fits.
            in_first, in_second = min(total, x), min(total, y)
            pours = (in_first, total - in_first), (total - in_second, in_second)
            for state in (x, b), (a, y), (0, b), (a, 0), *pours:
                if state not in seen:
                    seen.add(state)
                    queue.append(state)
        return False
