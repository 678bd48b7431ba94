class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])

        # A direct route has this many cells between its ends, so it cannot need more cuts.
        if k >= rows + cols - 3:
            return rows + cols - 2

        # For each cell, the most cuts that we have had left on reaching it.
        most = [[-1] * cols for _ in range(rows)]
        most[0][0] = k
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, cuts, steps = queue.popleft()
            if row == rows - 1 and col == cols - 1:
                return steps
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                left = cuts - grid[r][c]
                # Earlier visits took no more steps, so this one helps only if it brings more cuts.
                if left > most[r][c]:
                    most[r][c] = left
                    queue.append((r, c, left, steps + 1))
        return -1
