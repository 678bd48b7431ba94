class Solution:
    def numBusesToDestination(self, routes: List[List[int]], source: int, target: int) -> int:
        routes_at = defaultdict(list)
        for route in routes:
            for stop in route:
                routes_at[stop].append(route)

        reached = {source}
        queue = deque([(source, 0)])
        while queue:
            stop, rides = queue.popleft()
            if stop == target:
                return rides
            # Buses are not marked, so a route is read again at each of its stops.
            for route in routes_at[stop]:
                for next_stop in route:
                    if next_stop not in reached:
                        reached.add(next_stop)
                        queue.append((next_stop, rides + 1))
        return -1
