class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        # All heights differ, so a cell can go by its height.
        place_of = {grid[r][c]: (r, c) for r in range(n) for c in range(n)}

        # Following parents from any cell leads to the one cell that stands for its pool.
        parent = list(range(n * n))

        def pool_of(cell):
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for minute in range(n * n):
            row, col = place_of[minute]
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and grid[r][c] < minute:
                    parent[pool_of(minute)] = pool_of(grid[r][c])
            if pool_of(grid[0][0]) == pool_of(grid[-1][-1]):
                return minute
