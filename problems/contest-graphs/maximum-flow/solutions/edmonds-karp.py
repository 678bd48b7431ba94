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

    # The steps of a shortest path with room from 1 to n, or None if there is none.
    def shortest_path():
        came_from = {1: None}
        queue = [1]
        for a in queue:
            for b in neighbours[a]:
                if room[a][b] > 0 and b not in came_from:
                    came_from[b] = a
                    queue.append(b)
        if n not in came_from:
            return None
        steps = []
        b = n
        while b != 1:
            steps.append((came_from[b], b))
            b = came_from[b]
        return steps

    total = 0
    while steps := shortest_path():
        amount = min(room[a][b] for a, b in steps)
        for a, b in steps:
            room[a][b] -= amount
            room[b][a] += amount
        total += amount
    print(total)


main()
