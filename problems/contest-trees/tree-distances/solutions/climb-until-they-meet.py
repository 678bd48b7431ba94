import sys


def main():
    read = sys.stdin.readline
    n, q = map(int, read().split())
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)

    # Root the tree at 1. Each node comes after its parent in the order.
    parent = [0] * (n + 1)
    depth = [0] * (n + 1)
    order = [1]
    for node in order:
        for child in neighbours[node]:
            if child != parent[node]:
                parent[child] = node
                depth[child] = depth[node] + 1
                order.append(child)

    for _ in range(q):
        u, v = map(int, read().split())
        # A step for each track of the route, which may have n - 1 of them.
        steps = 0
        while u != v:
            if depth[u] > depth[v]:
                u = parent[u]
            else:
                v = parent[v]
            steps += 1
        print(steps)


main()
