class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        height, width = len(mat), len(mat[0])
        dist = [[0 if cell == 0 else inf for cell in row] for row in mat]

        # Carry distances down and to the right.
        for r in range(height):
            for c in range(width):
                if r > 0:
                    dist[r][c] = min(dist[r][c], dist[r - 1][c] + 1)
                if c > 0:
                    dist[r][c] = min(dist[r][c], dist[r][c - 1] + 1)

        # Then carry them up and to the left.
        for r in reversed(range(height)):
            for c in reversed(range(width)):
                if r < height - 1:
                    dist[r][c] = min(dist[r][c], dist[r + 1][c] + 1)
                if c < width - 1:
                    dist[r][c] = min(dist[r][c], dist[r][c + 1] + 1)
        return dist
