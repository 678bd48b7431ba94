def main():
    n, q = map(int, input().split())
    parent = [0, -1, *map(int, input().split())]

    for _ in range(q):
        x, k = map(int, input().split())
        # Up to n steps, for every query.
        while k > 0 and x != -1:
            x = parent[x]
            k -= 1
        print(x)


main()
