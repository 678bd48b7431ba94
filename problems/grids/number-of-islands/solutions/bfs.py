class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        height, width = len(grid), len(grid[0])
        seen = [[False] * width for _ in range(height)]

        def explore(row, col):
            """Marks all the land that can be reached from one cell."""
            seen[row][col] = True
            queue = deque([(row, col)])
            while queue:
                row, col = queue.popleft()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < height and 0 <= c < width and grid[r][c] == "1" and not seen[r][c]:
                        seen[r][c] = True
                        queue.append((r, c))

        islands = 0
        for row in range(height):
            for col in range(width):
                if grid[row][col] == "1" and not seen[row][col]:
                    islands += 1
                    explore(row, col)
        return islands
