#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> roads(m);
    for (auto& [a, b, minutes] : roads) cin >> a >> b >> minutes;

    const long long NEVER = 1e18;
    vector<long long> best(n + 1, NEVER);
    best[1] = 0;
    // A pass may carry the quickest routes only one road further, so there can be n of them.
    bool improved = true;
    while (improved) {
        improved = false;
        for (auto [a, b, minutes] : roads) {
            if (best[a] + minutes < best[b]) {
                best[b] = best[a] + minutes;
                improved = true;
            }
        }
    }
    for (int town = 1; town <= n; town++) cout << best[town] << " \n"[town == n];
}
