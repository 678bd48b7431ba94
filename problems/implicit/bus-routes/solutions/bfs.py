class Solution:
    def numBusesToDestination(self, routes: List[List[int]], source: int, target: int) -> int:
        buses_at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        reached = {source}
        boarded = set()
        queue = deque([(source, 0)])
        while queue:
            stop, rides = queue.popleft()
            if stop == target:
                return rides
            for bus in buses_at[stop]:
                # The first ride on a bus reaches all its stops, so a second would add nothing.
                if bus in boarded:
                    continue
                boarded.add(bus)
                for next_stop in routes[bus]:
                    if next_stop not in reached:
                        reached.add(next_stop)
                        queue.append((next_stop, rides + 1))
        return -1
