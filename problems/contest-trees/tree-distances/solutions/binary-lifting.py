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

    # up[j][node] is 2 ** j levels above the node, or 0 if the root is nearer than that.
    up = [parent]
    while 2 ** len(up) < n:
        half = up[-1]
        up.append([half[middle] for middle in half])

    def common_ancestor(u, v):
        if depth[u] < depth[v]:
            u, v = v, u
        gap = depth[u] - depth[v]
        for j, row in enumerate(up):
            if gap >> j & 1:
                u = row[u]
        if u == v:
            return u
        # Make every jump that keeps them apart. They end just below where they meet.
        for row in reversed(up):
            if row[u] != row[v]:
                u, v = row[u], row[v]
        return parent[u]

    answers = []
    for _ in range(q):
        u, v = map(int, read().split())
        answers.append(depth[u] + depth[v] - 2 * depth[common_ancestor(u, v)])
    print("\n".join(map(str, answers)))


main()
