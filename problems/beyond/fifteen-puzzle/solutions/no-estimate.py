GOAL = [*range(1, 16), 0]
NEIGHBOURS = [
    [b for b in range(16) if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1] for a in range(16)
]


class Solution:
    def fifteenPuzzle(self, board: List[List[int]]) -> int:
        tiles = [tile for row in board for tile in row]
        inversions = sum(0 < later < tile for tile, later in combinations(tiles, 2))
        rows_below_gap = 3 - tiles.index(0) // 4
        if (inversions + rows_below_gap) % 2:
            return -1

        def search(gap, last_gap, spare):
            # Nothing cuts a hopeless route short, so each slide about doubles the work.
            if spare == 0:
                return tiles == GOAL
            for place in NEIGHBOURS[gap]:
                if place == last_gap:
                    continue
                tiles[gap], tiles[place] = tiles[place], 0
                if search(place, gap, spare - 1):
                    return True
                tiles[gap], tiles[place] = 0, tiles[gap]
            return False

        return next(slides for slides in count() if search(tiles.index(0), None, slides))
