from math import inf


def main():
    n, m = map(int, input().split())

    # room[a][b] is how much more can go from a to b, which includes taking back what went from b to a.
    room = [[0] * (n + 1) for _ in range(n + 1)]
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, capacity = map(int, input().split())
        room[a][b] += capacity
        neighbours[a].append(b)
        neighbours[b].append(a)

    # Sends up to limit along the first path that it finds, however little that carries.
    def send(a, limit, seen):
        if a == n:
            return limit
        seen.add(a)
        for b in neighbours[a]:
            if room[a][b] > 0 and b not in seen:
                amount = send(b, min(limit, room[a][b]), seen)
                if amount > 0:
                    room[a][b] -= amount
                    room[b][a] += amount
                    return amount
        return 0

    total = 0
    while amount := send(1, inf, set()):
        total += amount
    print(total)


main()
