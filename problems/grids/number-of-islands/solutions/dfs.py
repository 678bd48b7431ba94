class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        height, width = len(grid), len(grid[0])

        def sink(row, col):
            if 0 <= row < height and 0 <= col < width and grid[row][col] == "1":
                # Land that has become sea cannot be visited again, so no other record is needed.
                grid[row][col] = "0"
                sink(row - 1, col)
                sink(row + 1, col)
                sink(row, col - 1)
                sink(row, col + 1)

        islands = 0
        for row in range(height):
            for col in range(width):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
