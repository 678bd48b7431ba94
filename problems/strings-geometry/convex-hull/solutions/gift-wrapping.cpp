#include <bits/stdc++.h>
using namespace std;

struct Point {
    long long x, y;
    auto operator<=>(const Point&) const = default;
};

// Negative if c is right of the line from a to b.
long long cross(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// It only has to order points along one line.
long long apart(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<Point> points(n);
    for (auto& [x, y] : points) cin >> x >> y;
    Point start = *min_element(points.begin(), points.end());

    vector<Point> hull;
    Point from = start;
    do {
        // Two passes over all the points, for every corner.
        Point to = from;
        for (Point point : points) {
            long long side = cross(from, to, point);
            if (side < 0 || (side == 0 && apart(from, point) > apart(from, to))) to = point;
        }
        for (Point point : points) {
            if (point != to && cross(from, to, point) == 0) hull.push_back(point);
        }
        from = to;
    } while (from != start);

    cout << hull.size() << '\n';
    for (auto [x, y] : hull) cout << x << ' ' << y << '\n';
}
