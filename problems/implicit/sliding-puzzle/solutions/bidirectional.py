GOAL = (1, 2, 3, 4, 5, 0)
# For each place on the flattened board, the places next to it.
NEIGHBOURS = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


def slides_from(state):
    gap = state.index(0)
    for place in NEIGHBOURS[gap]:
        tiles = list(state)
        tiles[gap], tiles[place] = tiles[place], 0
        yield tuple(tiles)


class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        start = (*board[0], *board[1])
        if start == GOAL:
            return 0

        near, far = {start}, {GOAL}
        done = set()
        slides = 0
        while near:
            done |= near
            grown = {moved for state in near for moved in slides_from(state)}
            slides += 1
            if grown & far:
                return slides
            # Always grow the smaller frontier.
            near, far = sorted((grown - done, far), key=len)
        return -1
