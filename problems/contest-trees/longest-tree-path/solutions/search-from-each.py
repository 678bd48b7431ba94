import sys


# A breadth-first search meets the chambers in order of distance, so its last is a farthest.
def farthest_from(neighbours, start):
    distance = [None] * len(neighbours)
    distance[start] = 0
    order = [start]
    for chamber in order:
        for other in neighbours[chamber]:
            if distance[other] is None:
                distance[other] = distance[chamber] + 1
                order.append(other)
    return order[-1], distance[order[-1]]


def main():
    read = sys.stdin.readline
    n = int(read())
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    # A search of the whole cave, for every chamber.
    print(max(farthest_from(neighbours, start)[1] for start in range(1, n + 1)))


main()
