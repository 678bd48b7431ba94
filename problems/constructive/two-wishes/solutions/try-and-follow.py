def node_of(sign, lamp):
    """A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite."""
    return 2 * (int(lamp) - 1) + (sign == "-")


n, m = map(int, input().split())
forces = [[] for _ in range(2 * m)]
for _ in range(n):
    s, x, t, y = input().split()
    a, b = node_of(s, x), node_of(t, y)
    forces[a ^ 1].append(b)
    forces[b ^ 1].append(a)

is_chosen = [False] * (2 * m)


def attempt(first):
    """Chooses a node and all that it forces. At a clash it undoes them, so that work is lost."""
    chosen = []
    waiting = [first]
    for node in waiting:
        if is_chosen[node]:
            continue
        if is_chosen[node ^ 1]:
            for other in chosen:
                is_chosen[other] = False
            return False
        is_chosen[node] = True
        chosen.append(node)
        waiting.extend(forces[node])
    return True


if all(attempt(node) or attempt(node + 1) for node in range(0, 2 * m, 2)):
    print(" ".join("+" if is_on else "-" for is_on in is_chosen[::2]))
else:
    print("IMPOSSIBLE")
