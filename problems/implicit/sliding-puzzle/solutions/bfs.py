GOAL = (1, 2, 3, 4, 5, 0)
# For each place on the flattened board, the places next to it.
NEIGHBOURS = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        # A state is a tuple, since a list cannot go in a set.
        start = (*board[0], *board[1])
        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            state, slides = queue.popleft()
            if state == GOAL:
                return slides
            gap = state.index(0)
            for place in NEIGHBOURS[gap]:
                tiles = list(state)
                tiles[gap], tiles[place] = tiles[place], 0
                moved = tuple(tiles)
                if moved not in seen:
                    seen.add(moved)
                    queue.append((moved, slides + 1))
        return -1
