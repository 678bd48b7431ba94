class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        cheapest = [inf] * n
        cheapest[src] = 0

        for _ in range(k + 1):
            # Reading old prices and writing new ones lets each round add one flight at most.
            before = cheapest.copy()
            for city, to, price in flights:
                if before[city] + price < cheapest[to]:
                    cheapest[to] = before[city] + price
        return -1 if cheapest[dst] == inf else cheapest[dst]
