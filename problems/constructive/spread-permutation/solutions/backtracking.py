import sys

sys.setrecursionlimit(2 * 10**6)

n = int(input())
order = []
is_used = [False] * (n + 1)


def complete():
    """Says whether the order so far can be completed, and completes it if so."""
    if len(order) == n:
        return True
    # Up to n numbers, for every spot.
    for value in range(1, n + 1):
        if is_used[value] or (order and abs(value - order[-1]) == 1):
            continue
        is_used[value] = True
        order.append(value)
        if complete():
            return True
        order.pop()
        is_used[value] = False
    return False


print(" ".join(map(str, order)) if complete() else "NO SOLUTION")
