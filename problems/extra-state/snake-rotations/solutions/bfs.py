class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0}

        # A state is the tail's cell, and whether the head is to its right (level) or below it.
        seen = set()
        queue = deque()

        def visit(r, c, level, moves):
            head = (r, c + 1) if level else (r + 1, c)
            if (r, c) in free and head in free and (r, c, level) not in seen:
                seen.add((r, c, level))
                queue.append((r, c, level, moves))

        visit(0, 0, True, 0)
        while queue:
            r, c, level, moves = queue.popleft()
            if r == n - 1 and c == n - 2:
                return moves
            visit(r, c + 1, level, moves + 1)
            visit(r + 1, c, level, moves + 1)
            # In a turn, the head sweeps over the cell diagonally opposite the tail.
            if (r + 1, c + 1) in free:
                visit(r, c, not level, moves + 1)
        return -1
