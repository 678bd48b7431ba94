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

    // up[j][node] is 2^j levels above the node, or 0 if the root is nearer than that.
    int rows = bit_width((unsigned)n);
    vector up(rows, parent);
    for (int j = 1; j < rows; j++) {
        for (int node = 1; node <= n; node++) up[j][node] = up[j - 1][up[j - 1][node]];
    }

    auto commonAncestor = [&](int u, int v) {
        if (depth[u] < depth[v]) swap(u, v);
        int gap = depth[u] - depth[v];
        for (int j = 0; j < rows; j++) {
            if (gap >> j & 1) u = up[j][u];
        }
        if (u == v) return u;
        // Make every jump that keeps them apart. They end just below where they meet.
        for (int j = rows - 1; j >= 0; j--) {
            if (up[j][u] == up[j][v]) continue;
            u = up[j][u];
            v = up[j][v];
        }
        return parent[u];
    };

    for (int i = 0; i < q; i++) {
        int u, v;
        cin >> u >> v;
        cout << depth[u] + depth[v] - 2 * depth[commonAncestor(u, v)] << '\n';
    }
}
