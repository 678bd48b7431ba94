import sys
from math import inf


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    trips = [tuple(map(int, read().split())) for _ in range(m)]

    # Search backwards from n, and keep only the trips after which it can still be reached.
    sources = [[] for _ in range(n + 1)]
    for a, b, _ in trips:
        sources[b].append(a)
    leads_to_end = {n}
    stack = [n]
    while stack:
        for port in sources[stack.pop()]:
            if port not in leads_to_end:
                leads_to_end.add(port)
                stack.append(port)
    useful = [(a, b, gain) for a, b, gain in trips if b in leads_to_end]

    best = [-inf] * (n + 1)
    best[1] = 0
    for _ in range(n):
        improved = False
        for a, b, gain in useful:
            if best[a] + gain > best[b]:
                best[b] = best[a] + gain
                improved = True
        if not improved:
            break
    # A journey with no cycle has under n trips, so only a cycle that gains can improve pass n.
    print(-1 if improved else best[n])


main()
