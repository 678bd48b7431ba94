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

    vector<int> size(n + 1, 1);
    for (int i = n - 1; i > 0; i--) size[parent[order[i]]] += size[order[i]];

    vector<long long> total(n + 1);
    for (int node : order) total[1] += depth[node];
    for (int i = 1; i < n; i++) {
        int node = order[i];
        // Moving the fair here from the parent saves this subtree a path, and costs all the others one.
        total[node] = total[parent[node]] - size[node] + (n - size[node]);
    }
    for (int node = 1; node <= n; node++) cout << total[node] << " \n"[node == n];
}
