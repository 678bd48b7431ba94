import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    leaving = [[] for _ in range(n + 1)]
    entering = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        leaving[a].append(b)
        entering[b].append(a)

    # A depth-first search, on a stack of its own. It notes each square when all beyond it is done.
    seen = [False] * (n + 1)
    finished = []
    for start in range(1, n + 1):
        if seen[start]:
            continue
        seen[start] = True
        path = [start]
        while path:
            if not leaving[path[-1]]:
                finished.append(path.pop())
                continue
            to = leaving[path[-1]].pop()
            if not seen[to]:
                seen[to] = True
                path.append(to)

    # The square that finished last is reached only from its own district, and from labelled ones.
    label = [0] * (n + 1)
    districts = 0
    for start in reversed(finished):
        if label[start]:
            continue
        districts += 1
        label[start] = districts
        found = [start]
        for square in found:
            for before in entering[square]:
                if not label[before]:
                    label[before] = districts
                    found.append(before)
    print(districts)
    print(" ".join(map(str, label[1:])))


main()
