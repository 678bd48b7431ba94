class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(start: Tuple[int, int]) -> bool:
            pacific = atlantic = False
            seen = {start}
            stack = [start]
            while stack:
                r, c = stack.pop()
                pacific = pacific or r == 0 or c == 0
                atlantic = atlantic or r == rows - 1 or c == cols - 1
                if pacific and atlantic:
                    return True
                for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if not (0 <= nr < rows and 0 <= nc < cols) or (nr, nc) in seen:
                        continue
                    if heights[nr][nc] <= heights[r][c]:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            return False

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both((r, c))]
