class Solution:
    def shortestAlternatingPaths(
        self, n: int, redEdges: List[List[int]], blueEdges: List[List[int]]
    ) -> List[int]:
        leaving = defaultdict(list)
        for colour, edges in ("red", redEdges), ("blue", blueEdges):
            for stop, to in edges:
                leaving[stop, colour].append(to)

        # A state is a stop and the colour that must come next. The first ride may have either.
        seen = {(0, "red"), (0, "blue")}
        queue = deque([(0, "red", 0), (0, "blue", 0)])
        fewest = [-1] * n
        while queue:
            stop, colour, rides = queue.popleft()
            if fewest[stop] == -1:
                fewest[stop] = rides
            other = "blue" if colour == "red" else "red"
            for to in leaving[stop, colour]:
                if (to, other) not in seen:
                    seen.add((to, other))
                    queue.append((to, other, rides + 1))
        return fewest
