class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        height, width = len(mat), len(mat[0])

        def nearest(row, col):
            seen = {(row, col)}
            queue = deque([(row, col, 0)])
            while queue:
                row, col, steps = queue.popleft()
                if mat[row][col] == 0:
                    return steps
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < height and 0 <= c < width and (r, c) not in seen:
                        seen.add((r, c))
                        queue.append((r, c, steps + 1))

        # Where taps are few, each of these searches covers most of the site.
        return [[nearest(row, col) for col in range(width)] for row in range(height)]
