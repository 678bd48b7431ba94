class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def around(row, col):
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n:
                    yield r, c

        # First collect the whole of one island. The loop meets the squares that it appends.
        island = [next((r, row.index(1)) for r, row in enumerate(grid) if 1 in row)]
        seen = set(island)
        for row, col in island:
            for r, c in around(row, col):
                if grid[r][c] == 1 and (r, c) not in seen:
                    seen.add((r, c))
                    island.append((r, c))

        # Then spread from all of it at once. Any land not yet seen is the other island.
        queue = deque((r, c, 0) for r, c in island)
        while queue:
            row, col, loads = queue.popleft()
            for r, c in around(row, col):
                if (r, c) in seen:
                    continue
                if grid[r][c] == 1:
                    return loads
                seen.add((r, c))
                queue.append((r, c, loads + 1))
