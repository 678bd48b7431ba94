import sys


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    weight = [0, *map(int, read().split())]
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    # Taking each piece's parent out of its list leaves its children.
    order = [1]
    for piece in order:
        for child in neighbours[piece]:
            neighbours[child].remove(piece)
            order.append(child)

    for _ in range(q):
        kind, top, *rest = map(int, read().split())
        if kind == 1:
            weight[top] = rest[0]
        else:
            # Up to n pieces, for every query.
            below = [top]
            for piece in below:
                below.extend(neighbours[piece])
            print(sum(weight[piece] for piece in below))


main()
