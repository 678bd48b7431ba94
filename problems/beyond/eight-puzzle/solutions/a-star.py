STEPS = {"U": -3, "D": 3, "L": -1, "R": 1}


def apart(a, b):
    return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


def estimate(tiles):
    """The rows and columns between each tile and its home. The gap is not a tile."""
    return sum(apart(place, tile - 1) for place, tile in enumerate(tiles) if tile)


def is_solvable(tiles):
    inversions = sum(0 < later < tile for tile, later in combinations(tiles, 2))
    return inversions % 2 == 0


def slides_from(tiles):
    gap = tiles.index(0)
    for letter, step in STEPS.items():
        place = gap + step
        if 0 <= place < 9 and apart(place, gap) == 1:
            moved = list(tiles)
            moved[gap], moved[place] = moved[place], 0
            yield letter, tuple(moved)


class Solution:
    def solveEightPuzzle(self, board: List[List[int]]) -> Optional[str]:
        start = tuple(tile for row in board for tile in row)
        if not is_solvable(start):
            return None

        fewest = {start: 0}
        heap = [(estimate(start), start, "")]
        while True:
            total, tiles, route = heappop(heap)
            # Only the solved board has an estimate of 0.
            if total == len(route):
                return route
            slides = len(route) + 1
            for letter, moved in slides_from(tiles):
                # A board may be found again by a shorter route, and must then be queued again.
                if slides < fewest.get(moved, inf):
                    fewest[moved] = slides
                    heappush(heap, (slides + estimate(moved), moved, route + letter))
