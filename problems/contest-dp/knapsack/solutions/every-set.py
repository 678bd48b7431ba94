n, capacity = map(int, input().split())
weights = list(map(int, input().split()))
values = list(map(int, input().split()))


def best(i, room):
    """The most that the items from i on are worth within this room."""
    if i == n:
        return 0
    without = best(i + 1, room)
    if weights[i] > room:
        return without
    return max(without, values[i] + best(i + 1, room - weights[i]))


print(best(0, capacity))
