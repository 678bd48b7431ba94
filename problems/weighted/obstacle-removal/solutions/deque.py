class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        fewest = [[inf] * cols for _ in range(rows)]
        fewest[0][0] = 0

        queue = deque([(0, 0)])
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                removed = fewest[row][col] + grid[r][c]
                if removed < fewest[r][c]:
                    fewest[r][c] = removed
                    # A free step jumps the queue, which keeps the cheapest cells at the front.
                    if grid[r][c] == 0:
                        queue.appendleft((r, c))
                    else:
                        queue.append((r, c))
        return fewest[-1][-1]
