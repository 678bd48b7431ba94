class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        height, width = len(mat), len(mat[0])

        # A distance of None means that the search has not been there yet.
        dist = [[0 if cell == 0 else None for cell in row] for row in mat]
        queue = deque((r, c) for r in range(height) for c in range(width) if mat[r][c] == 0)
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < height and 0 <= c < width and dist[r][c] is None:
                    dist[r][c] = dist[row][col] + 1
                    queue.append((r, c))
        return dist
