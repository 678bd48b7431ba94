class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        leaving = defaultdict(list)
        for city, to, price in flights:
            leaving[city].append((to, price))

        cheapest = [inf] * n
        cheapest[src] = 0
        # The cities that the latest flight made cheaper, each with what was paid to get there.
        level = {src: 0}

        for _ in range(k + 1):
            next_level = {}
            for city, paid in level.items():
                for to, price in leaving[city]:
                    # An arrival that is no sooner and no cheaper than another cannot help.
                    if paid + price < cheapest[to]:
                        cheapest[to] = next_level[to] = paid + price
            level = next_level
        return -1 if cheapest[dst] == inf else cheapest[dst]
