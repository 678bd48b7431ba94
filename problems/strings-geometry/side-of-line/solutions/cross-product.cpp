#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int t;
    cin >> t;
    for (int test = 0; test < t; test++) {
        long long x1, y1, x2, y2, x3, y3;
        cin >> x1 >> y1 >> x2 >> y2 >> x3 >> y3;
        // Products reach 4e18, so their factors must have 64 bits already.
        long long ux = x2 - x1, uy = y2 - y1, vx = x3 - x1, vy = y3 - y1;
        long long cross = ux * vy - uy * vx;
        if (cross > 0) cout << "LEFT\n";
        else if (cross < 0) cout << "RIGHT\n";
        else cout << "TOUCH\n";
    }
}
