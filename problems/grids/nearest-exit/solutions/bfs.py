class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        height, width = len(maze), len(maze[0])

        # The entrance is seen from the outset, so it is never tested as an exit.
        seen = {tuple(entrance)}
        queue = deque([(*entrance, 0)])
        while queue:
            row, col, steps = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if not (0 <= r < height and 0 <= c < width):
                    continue
                if maze[r][c] == "+" or (r, c) in seen:
                    continue
                if r in (0, height - 1) or c in (0, width - 1):
                    return steps + 1
                seen.add((r, c))
                queue.append((r, c, steps + 1))
        return -1
