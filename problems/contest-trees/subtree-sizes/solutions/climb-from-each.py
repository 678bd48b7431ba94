def main():
    n = int(input())
    parent = [0, 0, *map(int, input().split())]

    inside = [0] * (n + 1)
    for outer in parent:
        # Up to n steps, for every folder.
        while outer != 0:
            inside[outer] += 1
            outer = parent[outer]
    print(*inside[1:])


main()
