import sys


def main():
    read = sys.stdin.readline
    n = int(read())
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

    size = [1] * (n + 1)
    for node in reversed(order):
        size[parent[node]] += size[node]

    total = [0] * (n + 1)
    total[1] = sum(depth)
    for node in order[1:]:
        # Moving the fair here from the parent saves this subtree a path, and costs all the others one.
        total[node] = total[parent[node]] - size[node] + (n - size[node])
    print(" ".join(map(str, total[1:])))


main()
