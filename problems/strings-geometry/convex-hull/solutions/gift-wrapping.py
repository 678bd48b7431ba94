def cross(a, b, c):
    """Negative if c is right of the line from a to b."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def distance(a, b):
    """It only has to order points along one line."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


points = [tuple(map(int, input().split())) for _ in range(int(input()))]
start = min(points)

hull = []
corner = start
while not hull or corner != start:
    # Two passes over all the points, for every corner.
    to = corner
    for point in points:
        side = cross(corner, to, point)
        if side < 0 or (side == 0 and distance(corner, point) > distance(corner, to)):
            to = point
    hull += [point for point in points if point != to and cross(corner, to, point) == 0]
    corner = to

print(len(hull))
for x, y in hull:
    print(x, y)
