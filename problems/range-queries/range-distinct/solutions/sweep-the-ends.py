import sys
from itertools import pairwise


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    x = [0, *map(int, read().split())]

    # Sorting is stable, so each copy of a value follows the one before it. No hash table is needed.
    previous = [0] * (n + 1)
    for i, j in pairwise(sorted(range(1, n + 1), key=lambda i: x[i])):
        if x[i] == x[j]:
            previous[j] = i

    ending_at = [[] for _ in range(n + 1)]
    for index in range(q):
        a, b = map(int, read().split())
        ending_at[b].append((a, index))

    # A Fenwick tree, with a 1 at the latest copy of each value so far.
    tree = [0] * (n + 1)

    def add(i, amount):
        while i <= n:
            tree[i] += amount
            i += i & -i

    def prefix_sum(i):
        total = 0
        while i > 0:
            total += tree[i]
            i -= i & -i
        return total

    answers = [0] * q
    for b in range(1, n + 1):
        if previous[b] > 0:
            add(previous[b], -1)
        add(b, 1)
        for a, index in ending_at[b]:
            answers[index] = prefix_sum(b) - prefix_sum(a - 1)
    print("\n".join(map(str, answers)))


main()
