#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<long long, long long>> corners(n);
    for (auto& [x, y] : corners) cin >> x >> y;

    __int128 total = 0;
    auto from = corners.back();
    for (auto to : corners) {
        // Twice the strip between this edge and the x axis, with a sign.
        total += (from.first - to.first) * (from.second + to.second);
        from = to;
    }
    cout << llabs((long long)total) << '\n';
}
