#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // Root the tree at 1. Each node comes after its parent in the order.
    vector<int> parent(n + 1), depth(n + 1), order = {1};
    for (int i = 0; i < n; i++) {
        int node = order[i];
        for (int child : neighbours[node]) {
            if (child == parent[node]) continue;
            parent[child] = node;
            depth[child] = depth[node] + 1;
            order.push_back(child);
        }
    }

    for (int i = 0; i < q; i++) {
        int u, v;
        cin >> u >> v;
        // A step for each track of the route, which may have n - 1 of them.
        int steps = 0;
        for (; u != v; steps++) {
            if (depth[u] > depth[v]) u = parent[u];
            else v = parent[v];
        }
        cout << steps << '\n';
    }
}
