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

    # In depth-first order, each piece is followed at once by all that hangs from it.
    parent = [0] * (n + 1)
    position = [0] * (n + 1)
    order = []
    stack = [1]
    while stack:
        piece = stack.pop()
        order.append(piece)
        position[piece] = len(order)
        for child in neighbours[piece]:
            if child != parent[piece]:
                parent[child] = piece
                stack.append(child)
    size = [1] * (n + 1)
    for piece in reversed(order):
        size[parent[piece]] += size[piece]

    # A Fenwick tree of the weights, by position.
    sums = [0] * (n + 1)

    def add(i, amount):
        while i <= n:
            sums[i] += amount
            i += i & -i

    def sum_up_to(i):
        total = 0
        while i > 0:
            total += sums[i]
            i -= i & -i
        return total

    for piece in order:
        add(position[piece], weight[piece])

    answers = []
    for _ in range(q):
        kind, piece, *rest = map(int, read().split())
        if kind == 1:
            add(position[piece], rest[0] - weight[piece])
            weight[piece] = rest[0]
        else:
            before = position[piece] - 1
            answers.append(sum_up_to(before + size[piece]) - sum_up_to(before))
    print("\n".join(map(str, answers)))


main()
