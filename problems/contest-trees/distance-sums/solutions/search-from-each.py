import sys


def main():
    read = sys.stdin.readline
    n = int(read())
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    # A search of the whole valley, for every village.
    def total_for(host):
        distance = {host: 0}
        order = [host]
        for village in order:
            for other in neighbours[village]:
                if other not in distance:
                    distance[other] = distance[village] + 1
                    order.append(other)
        return sum(distance.values())

    print(*map(total_for, range(1, n + 1)))


main()
