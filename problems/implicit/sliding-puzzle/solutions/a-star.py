GOAL = (1, 2, 3, 4, 5, 0)
# For each place on the flattened board, the places next to it.
NEIGHBOURS = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


def away(tile, place):
    """How many rows and columns a tile at this place is from its home."""
    home = tile - 1
    return abs(place // 3 - home // 3) + abs(place % 3 - home % 3)


class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        start = (*board[0], *board[1])
        estimate = sum(away(tile, place) for place, tile in enumerate(start) if tile)

        done = set()
        # The board that promises the shortest whole route comes out first.
        heap = [(estimate, 0, start)]
        while heap:
            total, slides, state = heappop(heap)
            if state == GOAL:
                return slides
            if state in done:
                continue
            done.add(state)

            gap = state.index(0)
            for place in NEIGHBOURS[gap]:
                tile = state[place]
                tiles = list(state)
                tiles[gap], tiles[place] = tile, 0
                moved = tuple(tiles)
                if moved not in done:
                    # Only one tile moved, so only its share of the estimate changes.
                    priority = total + 1 + away(tile, gap) - away(tile, place)
                    heappush(heap, (priority, slides + 1, moved))
        return -1
