class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen = [[False] * cols for _ in range(rows)]
        seen[0][0] = True

        reachable = [(0, 0)]
        for removed in count():
            # Flood all that is free, and put the boulders at its edge aside for the next round.
            boulders = []
            while reachable:
                row, col = reachable.pop()
                if row == rows - 1 and col == cols - 1:
                    return removed
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
                        seen[r][c] = True
                        (boulders if grid[r][c] else reachable).append((r, c))
            reachable = boulders
