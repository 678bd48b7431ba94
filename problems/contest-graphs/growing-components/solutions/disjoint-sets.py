import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())

    # Each cluster is a tree. Its root is its own parent, and holds the cluster's size.
    parent = list(range(n + 1))
    size = [1] * (n + 1)

    def find(island):
        if parent[island] != island:
            parent[island] = find(parent[island])
        return parent[island]

    clusters, largest = n, 1
    answers = []
    for _ in range(m):
        a, b = map(int, read().split())
        a, b = find(a), find(b)
        if a != b:
            # The smaller tree goes under the larger, so none grows deep.
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]
            clusters -= 1
            largest = max(largest, size[a])
        answers.append(f"{clusters} {largest}")
    print("\n".join(answers))


main()
