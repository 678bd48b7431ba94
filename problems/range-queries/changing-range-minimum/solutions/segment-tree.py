import sys
from math import inf


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    x = list(map(int, read().split()))
    # Node 1 covers positions 1 to n. The halves of a node are 2 * node and 2 * node + 1.
    least = [0] * (4 * n)

    def build(node, first, last):
        if first == last:
            least[node] = x[first - 1]
            return
        middle = (first + last) // 2
        build(2 * node, first, middle)
        build(2 * node + 1, middle + 1, last)
        least[node] = min(least[2 * node], least[2 * node + 1])

    def set_value(node, first, last, position, value):
        if first == last:
            least[node] = value
            return
        middle = (first + last) // 2
        if position <= middle:
            set_value(2 * node, first, middle, position, value)
        else:
            set_value(2 * node + 1, middle + 1, last, position, value)
        least[node] = min(least[2 * node], least[2 * node + 1])

    def least_in(node, first, last, a, b):
        if b < first or last < a:
            return inf
        if a <= first and last <= b:
            return least[node]
        middle = (first + last) // 2
        left = least_in(2 * node, first, middle, a, b)
        return min(left, least_in(2 * node + 1, middle + 1, last, a, b))

    build(1, 1, n)
    answers = []
    for _ in range(q):
        kind, a, b = map(int, read().split())
        if kind == 1:
            set_value(1, 1, n, a, b)
        else:
            answers.append(least_in(1, 1, n, a, b))
    print("\n".join(map(str, answers)))


main()
