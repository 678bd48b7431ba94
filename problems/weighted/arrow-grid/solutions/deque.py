# Each belt, with the step that it makes.
BELTS = [(1, 0, 1), (2, 0, -1), (3, 1, 0), (4, -1, 0)]


class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0

        queue = deque([(0, 0)])
        while queue:
            row, col = queue.popleft()
            for belt, down, across in BELTS:
                r, c = row + down, col + across
                if not (0 <= r < rows and 0 <= c < cols):
                    continue
                is_free = grid[row][col] == belt
                changes = best[row][col] + (0 if is_free else 1)
                # A cell that is already waiting may yet be reached for less.
                if changes < best[r][c]:
                    best[r][c] = changes
                    if is_free:
                        queue.appendleft((r, c))
                    else:
                        queue.append((r, c))
        return best[-1][-1]
