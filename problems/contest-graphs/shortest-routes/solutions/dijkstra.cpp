#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, minutes;
        cin >> a >> b >> minutes;
        roads[a].push_back({b, minutes});
    }

    vector<long long> best(n + 1, LLONG_MAX);
    best[1] = 0;
    // Without greater<>, the largest entry would come out first.
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [time, town] = heap.top();
        heap.pop();
        // A quicker route was found after this entry was made, and has been followed up.
        if (time > best[town]) continue;
        for (auto [to, minutes] : roads[town]) {
            if (time + minutes < best[to]) {
                best[to] = time + minutes;
                heap.push({best[to], to});
            }
        }
    }
    for (int town = 1; town <= n; town++) cout << best[town] << " \n"[town == n];
}
