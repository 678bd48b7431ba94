FRESH, ROTTEN = 1, 2


class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        height, width = len(grid), len(grid[0])
        fresh = sum(row.count(FRESH) for row in grid)
        # The wave holds the oranges that have only just gone rotten.
        wave = [(r, c) for r in range(height) for c in range(width) if grid[r][c] == ROTTEN]

        minutes = 0
        while fresh and wave:
            next_wave = []
            for row, col in wave:
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < height and 0 <= c < width and grid[r][c] == FRESH:
                        grid[r][c] = ROTTEN
                        next_wave.append((r, c))
            wave = next_wave
            fresh -= len(wave)
            minutes += 1
        return -1 if fresh else minutes
