class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb_from(shore_row: int, shore_col: int) -> set:
            """The cells that drain into the ocean that lies along this row and this column."""
            reached = {(r, shore_col) for r in range(rows)} | {(shore_row, c) for c in range(cols)}
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if not (0 <= nr < rows and 0 <= nc < cols) or (nr, nc) in reached:
                        continue
                    if heights[nr][nc] >= heights[r][c]:
                        reached.add((nr, nc))
                        stack.append((nr, nc))
            return reached

        pacific = climb_from(0, 0)
        atlantic = climb_from(rows - 1, cols - 1)
        return [[r, c] for r, c in pacific & atlantic]
