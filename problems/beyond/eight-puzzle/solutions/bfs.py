GOAL = "123456780"
MOVES = [("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)]

# For each place of the gap, the moves that keep it on the board, and where they take it.
MOVES_FROM = [
    [(letter, (r + dr) * 3 + c + dc) for letter, dr, dc in MOVES if {r + dr, c + dc} <= {0, 1, 2}]
    for r in range(3)
    for c in range(3)
]


class Solution:
    def solveEightPuzzle(self, board: List[List[int]]) -> Optional[str]:
        start = "".join(str(tile) for row in board for tile in row)
        # For each board that has been seen, the moves that first led to it.
        routes = {start: ""}

        queue = deque([start])
        while queue:
            state = queue.popleft()
            if state == GOAL:
                return routes[state]
            for letter, place in MOVES_FROM[state.index("0")]:
                # Swap the tile and the gap, by way of a spare character.
                tile = state[place]
                moved = state.replace(tile, "_").replace("0", tile).replace("_", "0")
                if moved not in routes:
                    routes[moved] = routes[state] + letter
                    queue.append(moved)
        return None
