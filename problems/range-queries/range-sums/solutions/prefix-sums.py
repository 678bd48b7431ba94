import sys
from itertools import accumulate


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    # prefix[i] is the sum of the first i values.
    prefix = [0, *accumulate(map(int, read().split()))]

    answers = []
    for _ in range(q):
        a, b = map(int, read().split())
        answers.append(prefix[b] - prefix[a - 1])
    print("\n".join(map(str, answers)))


main()
