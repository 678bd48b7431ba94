from math import inf


def main():
    n, m = map(int, input().split())
    ports = range(1, n + 1)

    # best[a][b] is the most gained from a to b, by way of the ports that have had their turn.
    best = [[-inf] * (n + 1) for _ in range(n + 1)]
    for port in ports:
        best[port][port] = 0
    for _ in range(m):
        a, b, gain = map(int, input().split())
        best[a][b] = max(best[a][b], gain)

    for via in ports:
        for a in ports:
            for b in ports:
                best[a][b] = max(best[a][b], best[a][via] + best[via][b])

    endless = any(best[p][p] > 0 and best[1][p] > -inf and best[p][n] > -inf for p in ports)
    print(-1 if endless else best[1][n])


main()
