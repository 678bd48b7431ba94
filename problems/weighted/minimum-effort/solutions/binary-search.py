class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def can_cross(ladder):
            seen = [[False] * cols for _ in range(rows)]
            seen[0][0] = True
            stack = [(0, 0)]
            while stack and not seen[-1][-1]:
                row, col = stack.pop()
                for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
                    if not (0 <= r < rows and 0 <= c < cols) or seen[r][c]:
                        continue
                    if abs(heights[r][c] - heights[row][col]) <= ladder:
                        seen[r][c] = True
                        stack.append((r, c))
            return seen[-1][-1]

        # The answer always lies from low to high, both included.
        low, high = 0, max(map(max, heights)) - min(map(min, heights))
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
