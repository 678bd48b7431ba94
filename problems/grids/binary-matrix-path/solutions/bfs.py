DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] == 1:
            return -1

        seen = {(0, 0)}
        # Each entry is a row, a column, and the number of cells on the path to there.
        queue = deque([(0, 0, 1)])
        while queue:
            row, col, cells = queue.popleft()
            if row == col == n - 1:
                return cells
            for down, across in DIRECTIONS:
                r, c = row + down, col + across
                if 0 <= r < n and 0 <= c < n and grid[r][c] == 0 and (r, c) not in seen:
                    # Marking a cell now keeps its other neighbours from queueing it again.
                    seen.add((r, c))
                    queue.append((r, c, cells + 1))
        return -1
