import sys


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    # Manuscript 0 stands for "none". It is the parent of the original, and of itself.
    parent = [0, 0, *map(int, read().split())]

    # up[j][x] is 2 ** j steps back from x, which is two jumps of half that.
    up = [parent]
    while 2 ** len(up) <= n:
        half = up[-1]
        up.append([half[middle] for middle in half])

    answers = []
    for _ in range(q):
        x, k = map(int, read().split())
        for j, row in enumerate(up):
            if k >> j & 1:
                x = row[x]
        answers.append(x or -1)
    print("\n".join(map(str, answers)))


main()
