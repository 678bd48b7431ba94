class Solution:
    def minimumJumps(self, forbidden: List[int], a: int, b: int, x: int) -> int:
        wet = set(forbidden)
        # The path is endless, but a shortest route never needs a stone beyond this one.
        limit = max([x, *forbidden]) + a + b
        seen = set()
        queue = deque()

        def visit(stone, came_back, jumps):
            if 0 <= stone <= limit and stone not in wet and (stone, came_back) not in seen:
                seen.add((stone, came_back))
                queue.append((stone, came_back, jumps))

        visit(0, False, 0)
        while queue:
            stone, came_back, jumps = queue.popleft()
            if stone == x:
                return jumps
            visit(stone + a, False, jumps + 1)
            if not came_back:
                visit(stone - b, True, jumps + 1)
        return -1
