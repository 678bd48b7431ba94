import sys
from heapq import heappop, heappush
from math import inf


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    roads = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, minutes = map(int, read().split())
        roads[a].append((b, minutes))

    best = [inf] * (n + 1)
    best[1] = 0
    heap = [(0, 1)]
    while heap:
        time, town = heappop(heap)
        # A quicker route was found after this entry was made, and has been followed up.
        if time > best[town]:
            continue
        for to, minutes in roads[town]:
            if time + minutes < best[to]:
                best[to] = time + minutes
                heappush(heap, (best[to], to))
    print(" ".join(map(str, best[1:])))


main()
