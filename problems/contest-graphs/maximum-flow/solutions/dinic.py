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

    # By junction, its distance from 1 over pipes with room.
    def find_levels():
        level = [-1] * (n + 1)
        level[1] = 0
        queue = [1]
        for a in queue:
            for b in neighbours[a]:
                if room[a][b] > 0 and level[b] < 0:
                    level[b] = level[a] + 1
                    queue.append(b)
        return level

    # Sends up to limit along one path that goes a level further with each step, and says how much.
    def send(a, limit):
        if a == n:
            return limit
        while tried[a] < len(neighbours[a]):
            b = neighbours[a][tried[a]]
            if room[a][b] > 0 and level[b] == level[a] + 1:
                amount = send(b, min(limit, room[a][b]))
                if amount > 0:
                    room[a][b] -= amount
                    room[b][a] += amount
                    return amount
            tried[a] += 1
        return 0

    total = 0
    while (level := find_levels())[n] >= 0:
        # By junction, how many neighbours have proved useless.
        tried = [0] * (n + 1)
        while amount := send(1, inf):
            total += amount
    print(total)


main()
