import sys


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    t = list(map(int, read().split()))

    sums = [0] * (4 * n)
    # A node owes its children either an amount to add, or a value to take.
    owed = [0] * (4 * n)
    is_assignment = [False] * (4 * n)

    def build(node, first, last):
        if first == last:
            sums[node] = t[first - 1]
            return
        middle = (first + last) // 2
        build(2 * node, first, middle)
        build(2 * node + 1, middle + 1, last)
        sums[node] = sums[2 * node] + sums[2 * node + 1]

    def apply(node, length, assigns, x):
        if assigns:
            # An assignment wipes out all that came before it.
            sums[node] = x * length
            owed[node] = x
            is_assignment[node] = True
        else:
            sums[node] += x * length
            owed[node] += x

    def push_down(node, first, middle, last):
        if owed[node] == 0:
            return
        apply(2 * node, middle - first + 1, is_assignment[node], owed[node])
        apply(2 * node + 1, last - middle, is_assignment[node], owed[node])
        owed[node] = 0
        is_assignment[node] = False

    def update(node, first, last, a, b, assigns, x):
        if a <= first and last <= b:
            apply(node, last - first + 1, assigns, x)
            return
        middle = (first + last) // 2
        push_down(node, first, middle, last)
        if a <= middle:
            update(2 * node, first, middle, a, b, assigns, x)
        if b > middle:
            update(2 * node + 1, middle + 1, last, a, b, assigns, x)
        sums[node] = sums[2 * node] + sums[2 * node + 1]

    def sum_of(node, first, last, a, b):
        if a <= first and last <= b:
            return sums[node]
        middle = (first + last) // 2
        push_down(node, first, middle, last)
        if b <= middle:
            return sum_of(2 * node, first, middle, a, b)
        if a > middle:
            return sum_of(2 * node + 1, middle + 1, last, a, b)
        return sum_of(2 * node, first, middle, a, b) + sum_of(2 * node + 1, middle + 1, last, a, b)

    build(1, 1, n)
    answers = []
    for _ in range(q):
        kind, a, b, *x = map(int, read().split())
        if kind == 3:
            answers.append(sum_of(1, 1, n, a, b))
        else:
            update(1, 1, n, a, b, kind == 2, x[0])
    print("\n".join(map(str, answers)))


main()
