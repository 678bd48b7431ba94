import sys

sys.setrecursionlimit(300_000)


def node_of(sign, lamp):
    """A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite."""
    return 2 * (int(lamp) - 1) + (sign == "-")


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    forces = [[] for _ in range(2 * m)]
    forced_by = [[] for _ in range(2 * m)]
    for _ in range(n):
        s, x, t, y = read().split()
        a, b = node_of(s, x), node_of(t, y)
        for source, target in (a ^ 1, b), (b ^ 1, a):
            forces[source].append(target)
            forced_by[target].append(source)

    seen = [False] * (2 * m)
    finished = []

    def visit(node):
        if seen[node]:
            return
        seen[node] = True
        for target in forces[node]:
            visit(target)
        finished.append(node)

    for node in range(2 * m):
        visit(node)

    component = [None] * (2 * m)

    def label(node, number):
        if component[node] is not None:
            return
        component[node] = number
        for source in forced_by[node]:
            label(source, number)

    # Going backwards from the last to finish numbers the components in topological order.
    for number, node in enumerate(reversed(finished)):
        label(node, number)

    lamps = list(zip(component[::2], component[1::2]))
    if any(on == off for on, off in lamps):
        print("IMPOSSIBLE")
    else:
        print(" ".join("+" if on > off else "-" for on, off in lamps))


main()
