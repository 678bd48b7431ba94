# The rows and columns between any two places. A tile's home is the place before its number.
APART = [[abs(a // 4 - b // 4) + abs(a % 4 - b % 4) for b in range(16)] for a in range(16)]
NEIGHBOURS = [[b for b in range(16) if APART[a][b] == 1] for a in range(16)]


def is_solvable(tiles):
    """No slide changes whether this total is odd or even, and the solved board's is 0."""
    inversions = sum(0 < later < tile for tile, later in combinations(tiles, 2))
    rows_below_gap = 3 - tiles.index(0) // 4
    return (inversions + rows_below_gap) % 2 == 0


class Solution:
    def fifteenPuzzle(self, board: List[List[int]]) -> int:
        tiles = [tile for row in board for tile in row]
        if not is_solvable(tiles):
            return -1

        def search(gap, last_gap, estimate, spare):
            """Can the board be solved in at most `spare` more slides?"""
            if estimate > spare:
                return False
            if estimate == 0:
                return True
            for place in NEIGHBOURS[gap]:
                if place == last_gap:
                    continue
                tile = tiles[place]
                from_home = APART[tile - 1]
                tiles[gap], tiles[place] = tile, 0
                if search(place, gap, estimate + from_home[gap] - from_home[place], spare - 1):
                    return True
                tiles[gap], tiles[place] = 0, tile
            return False

        estimate = sum(APART[tile - 1][place] for place, tile in enumerate(tiles) if tile)
        # Each slide changes the estimate by one, so the answer exceeds it by an even number.
        bound = estimate
        while not search(tiles.index(0), None, estimate, bound):
            bound += 2
        return bound
