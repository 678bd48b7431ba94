#include <bits/stdc++.h>
using namespace std;

struct Point {
    long long x, y;
    auto operator<=>(const Point&) const = default;
};

// Negative if the way from a through b to c turns right.
long long cross(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Its last point is left to the other half.
vector<Point> halfHull(const vector<Point>& points) {
    vector<Point> chain;
    for (Point point : points) {
        while (chain.size() >= 2 && cross(chain[chain.size() - 2], chain.back(), point) < 0) {
            chain.pop_back();
        }
        chain.push_back(point);
    }
    chain.pop_back();
    return chain;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<Point> points(n);
    for (auto& [x, y] : points) cin >> x >> y;

    sort(points.begin(), points.end());
    vector<Point> hull = halfHull(points);
    reverse(points.begin(), points.end());
    for (Point point : halfHull(points)) hull.push_back(point);

    cout << hull.size() << '\n';
    for (auto [x, y] : hull) cout << x << ' ' << y << '\n';
}
