import sys


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    # tree[i] is the sum of the i & -i values that end at position i.
    tree = [0] * (n + 1)
    x = [0] * (n + 1)

    def set_value(i, value):
        change = value - x[i]
        x[i] = value
        while i <= n:
            tree[i] += change
            i += i & -i

    def prefix_sum(i):
        total = 0
        while i > 0:
            total += tree[i]
            i -= i & -i
        return total

    for position, value in enumerate(map(int, read().split()), 1):
        set_value(position, value)

    answers = []
    for _ in range(q):
        kind, a, b = map(int, read().split())
        if kind == 1:
            set_value(a, b)
        else:
            answers.append(prefix_sum(b) - prefix_sum(a - 1))
    print("\n".join(map(str, answers)))


main()
