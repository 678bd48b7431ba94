from math import inf


def main():
    n, m = map(int, input().split())
    roads = [tuple(map(int, input().split())) for _ in range(m)]

    best = [inf] * (n + 1)
    best[1] = 0
    # A pass may carry the quickest routes only one road further, so there can be n of them.
    improved = True
    while improved:
        improved = False
        for a, b, minutes in roads:
            if best[a] + minutes < best[b]:
                best[b] = best[a] + minutes
                improved = True
    print(*best[1:])


main()
