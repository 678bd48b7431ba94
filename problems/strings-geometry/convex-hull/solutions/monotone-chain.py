import sys


def cross(a, b, c):
    """Negative if the way from a through b to c turns right."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def half_hull(points):
    """Its last point is left to the other half."""
    chain = []
    for point in points:
        while len(chain) >= 2 and cross(chain[-2], chain[-1], point) < 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def main():
    read = sys.stdin.readline
    points = sorted(tuple(map(int, read().split())) for _ in range(int(read())))
    hull = half_hull(points) + half_hull(reversed(points))
    print(len(hull))
    print("\n".join(f"{x} {y}" for x, y in hull))


main()
