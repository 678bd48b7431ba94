class Solution:
    def maxDistance(self, grid: List[List[int]]) -> int:
        n = len(grid)

        # Every square of land is a start, and all of them set out together.
        dist = [[0 if cell == 1 else None for cell in row] for row in grid]
        queue = deque((r, c) for r in range(n) for c in range(n) if grid[r][c] == 1)

        # It stays at -1 unless the wave enters a square of sea.
        furthest = -1
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < n and 0 <= c < n and dist[r][c] is None:
                    furthest = dist[r][c] = dist[row][col] + 1
                    queue.append((r, c))
        return furthest
