def apart(a, b):
    return abs(a // 4 - b // 4) + abs(a % 4 - b % 4)


NEIGHBOURS = [[b for b in range(16) if apart(a, b) == 1] for a in range(16)]


def is_solvable(tiles):
    inversions = sum(0 < later < tile for tile, later in combinations(tiles, 2))
    rows_below_gap = 3 - tiles.index(0) // 4
    return (inversions + rows_below_gap) % 2 == 0


class Solution:
    def fifteenPuzzle(self, board: List[List[int]]) -> int:
        start = tuple(tile for row in board for tile in row)
        if not is_solvable(start):
            return -1

        # The rows and columns between each tile and its home. The gap is not a tile.
        estimate = sum(apart(place, tile - 1) for place, tile in enumerate(start) if tile)
        fewest = {start: 0}
        # Of two boards with the same total, the one that looks nearer the goal comes out first.
        heap = [(estimate, estimate, start)]
        while True:
            total, estimate, tiles = heappop(heap)
            if estimate == 0:
                return total
            slides = total - estimate + 1
            gap = tiles.index(0)
            for place in NEIGHBOURS[gap]:
                tile = tiles[place]
                swapped = list(tiles)
                swapped[gap], swapped[place] = tile, 0
                moved = tuple(swapped)
                # A board may be found again by a shorter route, and must then be queued again.
                if slides < fewest.get(moved, inf):
                    fewest[moved] = slides
                    # Only one tile moved, so only its share of the estimate changes.
                    left = estimate + apart(gap, tile - 1) - apart(place, tile - 1)
                    heappush(heap, (slides + left, left, moved))
