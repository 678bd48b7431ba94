class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def is_free(r, c):
            return r < n and c < n and grid[r][c] == 0

        def slide_into(best, c):
            return 1 + min(best[c], best[c - 1] if c > 0 else inf)

        # The fewest moves that bring the tail to each column. Until a column is
        # overwritten, it still holds the value for the row above.
        level, upright = [inf] * n, [inf] * n
        for r, c in product(range(n), repeat=2):
            fits_level = is_free(r, c) and is_free(r, c + 1)
            fits_upright = is_free(r, c) and is_free(r + 1, c)
            level[c] = slide_into(level, c) if fits_level else inf
            upright[c] = slide_into(upright, c) if fits_upright else inf
            if r == c == 0:
                level[c] = 0

            if fits_level and fits_upright and is_free(r + 1, c + 1):
                level[c] = min(level[c], upright[c] + 1)
                upright[c] = min(upright[c], level[c] + 1)
        return -1 if level[n - 2] == inf else level[n - 2]
