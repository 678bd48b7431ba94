#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // A search of the whole valley, for every village.
    for (int host = 1; host <= n; host++) {
        vector<int> distance(n + 1, -1), order = {host};
        distance[host] = 0;
        long long total = 0;
        for (int i = 0; i < n; i++) {
            int village = order[i];
            total += distance[village];
            for (int other : neighbours[village]) {
                if (distance[other] >= 0) continue;
                distance[other] = distance[village] + 1;
                order.push_back(other);
            }
        }
        cout << total << " \n"[host == n];
    }
}
