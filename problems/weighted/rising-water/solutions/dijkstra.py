class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        reached = {(0, 0)}

        heap = [(grid[0][0], 0, 0)]
        # The tide covers everything in the end, so the goal is sure to come out.
        while True:
            minute, row, col = heappop(heap)
            if row == col == n - 1:
                return minute
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in reached:
                    # Cells come out in order of time, so no later neighbour can offer less.
                    reached.add((r, c))
                    heappush(heap, (max(minute, grid[r][c]), r, c))
