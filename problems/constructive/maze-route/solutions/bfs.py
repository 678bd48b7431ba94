from collections import deque

WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def main():
    n, m = map(int, input().split())
    grid = [input() for _ in range(n)]
    start = divmod("".join(grid).index("A"), m)
    goal = divmod("".join(grid).index("B"), m)

    # For each cell, the move that first entered it. The start needs none, but must count as seen.
    entered = [[None] * m for _ in range(n)]
    entered[start[0]][start[1]] = "A"
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for letter, (down, right) in WAYS.items():
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < m and grid[r][c] != "#" and not entered[r][c]:
                entered[r][c] = letter
                queue.append((r, c))

    r, c = goal
    if not entered[r][c]:
        print("NO")
        return
    moves = []
    while (r, c) != start:
        moves.append(entered[r][c])
        down, right = WAYS[entered[r][c]]
        r, c = r - down, c - right
    print("YES", len(moves), "".join(reversed(moves)), sep="\n")


main()
