WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def main():
    n, m = map(int, input().split())
    cells = "".join(input() for _ in range(n))
    start, goal = cells.index("A"), cells.index("B")

    distance = [-1] * (n * m)
    entered = [None] * (n * m)
    distance[start] = 0
    d = 0
    # The whole grid, for every distance.
    while level := [cell for cell in range(n * m) if distance[cell] == d]:
        d += 1
        for cell in level:
            for letter, (down, right) in WAYS.items():
                r, c = cell // m + down, cell % m + right
                to = r * m + c
                if 0 <= r < n and 0 <= c < m and cells[to] != "#" and distance[to] < 0:
                    distance[to] = d
                    entered[to] = letter

    if not entered[goal]:
        print("NO")
        return
    moves = []
    cell = goal
    while cell != start:
        moves.append(entered[cell])
        down, right = WAYS[entered[cell]]
        cell -= down * m + right
    print("YES", len(moves), "".join(reversed(moves)), sep="\n")


main()
