#include <bits/stdc++.h>
using namespace std;

// Disjoint sets: huts with the same root are connected already.
vector<int> parent;

int find(int hut) {
    while (parent[hut] != hut) {
        // Skipping every other hut halves the path for the next climb.
        parent[hut] = parent[parent[hut]];
        hut = parent[hut];
    }
    return hut;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> cables(m);
    for (auto& [price, a, b] : cables) cin >> a >> b >> price;
    sort(cables.begin(), cables.end());

    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    long long total = 0;
    int laid = 0;
    for (auto [price, a, b] : cables) {
        int rootA = find(a), rootB = find(b);
        if (rootA == rootB) continue;
        parent[rootA] = rootB;
        total += price;
        laid++;
    }
    if (laid == n - 1) cout << total << '\n';
    else cout << "IMPOSSIBLE\n";
}
