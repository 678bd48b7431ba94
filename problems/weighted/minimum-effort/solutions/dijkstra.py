class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0

        heap = [(0, 0, 0)]
        # Every roof can be reached, so the heap cannot run dry before the goal comes out.
        while True:
            effort, row, col = heappop(heap)
            if row == rows - 1 and col == cols - 1:
                return effort
            # An easier way to this roof was found after this entry was pushed.
            if effort > best[row][col]:
                continue
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                needed = max(effort, abs(heights[r][c] - heights[row][col]))
                if needed < best[r][c]:
                    best[r][c] = needed
                    heappush(heap, (needed, r, c))
