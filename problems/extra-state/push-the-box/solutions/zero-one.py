class Solution:
    def minPushBox(self, grid: List[List[str]]) -> int:
        # With a wall all round, a cell is one number and no step can leave the grid.
        width = len(grid[0]) + 2
        wall = "#" * width
        cells = wall + "".join("#" + "".join(row) + "#" for row in grid) + wall

        settled = set()
        queue = deque([(cells.index("B"), cells.index("S"), 0)])
        while queue:
            crate, porter, pushes = queue.popleft()
            if cells[crate] == "T":
                return pushes
            # Settle a state only now: one that is queued by a push may yet be reached by walking.
            if (crate, porter) in settled:
                continue
            settled.add((crate, porter))
            for step in 1, -1, width, -width:
                to = porter + step
                if cells[to] == "#":
                    continue
                if to != crate:
                    # Walking is free, so it jumps the queue.
                    queue.appendleft((crate, to, pushes))
                elif cells[crate + step] != "#":
                    queue.append((crate + step, to, pushes + 1))
        return -1
