KEYS = {key: 1 << i for i, key in enumerate("abcdef")}
DOORS = {key.upper(): bit for key, bit in KEYS.items()}


class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = "".join(grid)
        all_keys = sum(bit for key, bit in KEYS.items() if key in cells)

        # A state is a cell and the keys in hand, so a new key makes every cell new again.
        start = (*divmod(cells.index("@"), cols), 0)
        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            (row, col, held), steps = queue.popleft()
            if held == all_keys:
                return steps
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                cell = grid[r][c]
                if cell == "#" or (cell in DOORS and not held & DOORS[cell]):
                    continue
                state = (r, c, held | KEYS.get(cell, 0))
                if state not in seen:
                    seen.add(state)
                    queue.append((state, steps + 1))
        return -1
