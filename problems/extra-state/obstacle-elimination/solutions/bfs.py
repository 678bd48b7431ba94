class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])

        # A state is a cell and the number of cuts that we have left on reaching it.
        seen = {(0, 0, k)}
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, cuts, steps = queue.popleft()
            if row == rows - 1 and col == cols - 1:
                return steps
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                # A hedge is 1 and lawn is 0, which is just what each costs.
                left = cuts - grid[r][c]
                if left >= 0 and (r, c, left) not in seen:
                    seen.add((r, c, left))
                    queue.append((r, c, left, steps + 1))
        return -1
