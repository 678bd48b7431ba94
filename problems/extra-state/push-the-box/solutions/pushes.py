DIRECTIONS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


class Solution:
    def minPushBox(self, grid: List[List[str]]) -> int:
        marks = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
        floor = {cell for cell, mark in marks.items() if mark != "#"}
        where = {mark: cell for cell, mark in marks.items()}

        def can_walk(porter, goal, crate):
            """Whether the porter can get to `goal` while the crate stays where it is."""
            visited = {porter, crate}
            cells = deque([porter])
            while cells:
                r, c = cells.popleft()
                if (r, c) == goal:
                    return True
                for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if cell in floor and cell not in visited:
                        visited.add(cell)
                        cells.append(cell)
            return False

        seen = set()
        queue = deque([(where["B"], where["S"], 0)])
        while queue:
            crate, porter, pushes = queue.popleft()
            if crate == where["T"]:
                return pushes
            row, col = crate
            for dr, dc in DIRECTIONS:
                ahead, behind = (row + dr, col + dc), (row - dr, col - dc)
                # After the push, the porter stands where the crate was.
                if ahead not in floor or behind not in floor or (ahead, crate) in seen:
                    continue
                if can_walk(porter, behind, crate):
                    seen.add((ahead, crate))
                    queue.append((ahead, crate, pushes + 1))
        return -1
