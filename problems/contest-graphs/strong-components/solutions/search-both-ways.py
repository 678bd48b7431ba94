import sys


def reach(streets, start):
    found = {start}
    stack = [start]
    while stack:
        for other in streets[stack.pop()]:
            if other not in found:
                found.add(other)
                stack.append(other)
    return found


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    leaving = [[] for _ in range(n + 1)]
    entering = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        leaving[a].append(b)
        entering[b].append(a)

    label = [0] * (n + 1)
    districts = 0
    for start in range(1, n + 1):
        if label[start]:
            continue
        districts += 1
        # Two searches of the whole town, for every district.
        for square in reach(leaving, start) & reach(entering, start):
            label[square] = districts
    print(districts)
    print(*label[1:])


main()
