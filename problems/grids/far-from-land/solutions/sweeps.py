class Solution:
    def maxDistance(self, grid: List[List[int]]) -> int:
        n = len(grid)
        dist = [[0 if cell == 1 else inf for cell in row] for row in grid]

        # Carry distances down and to the right.
        for r in range(n):
            for c in range(n):
                if r > 0:
                    dist[r][c] = min(dist[r][c], dist[r - 1][c] + 1)
                if c > 0:
                    dist[r][c] = min(dist[r][c], dist[r][c - 1] + 1)

        # Then carry them up and to the left, which makes each one final.
        for r in reversed(range(n)):
            for c in reversed(range(n)):
                if r < n - 1:
                    dist[r][c] = min(dist[r][c], dist[r + 1][c] + 1)
                if c < n - 1:
                    dist[r][c] = min(dist[r][c], dist[r][c + 1] + 1)

        furthest = max(map(max, dist))
        return furthest if 0 < furthest < inf else -1
