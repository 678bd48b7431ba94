import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    cables = []
    for _ in range(m):
        a, b, price = map(int, read().split())
        cables.append((price, a, b))
    cables.sort()

    # Disjoint sets: huts with the same root are connected already.
    parent = list(range(n + 1))

    def find(hut):
        while parent[hut] != hut:
            # Skipping every other hut halves the path for the next climb.
            parent[hut] = parent[parent[hut]]
            hut = parent[hut]
        return hut

    total = laid = 0
    for price, a, b in cables:
        a, b = find(a), find(b)
        if a != b:
            parent[a] = b
            total += price
            laid += 1
    print(total if laid == n - 1 else "IMPOSSIBLE")


main()
