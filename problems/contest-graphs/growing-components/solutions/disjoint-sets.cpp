#include <bits/stdc++.h>
using namespace std;

// Each cluster is a tree. Its root is its own parent, and holds the cluster's size.
vector<int> parent, sizes;

int find(int island) {
    if (parent[island] != island) parent[island] = find(parent[island]);
    return parent[island];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    parent.resize(n + 1);
    iota(parent.begin(), parent.end(), 0);
    sizes.assign(n + 1, 1);

    int clusters = n, largest = 1;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        a = find(a);
        b = find(b);
        if (a != b) {
            // The smaller tree goes under the larger, so none grows deep.
            if (sizes[a] < sizes[b]) swap(a, b);
            parent[b] = a;
            sizes[a] += sizes[b];
            clusters--;
            largest = max(largest, sizes[a]);
        }
        cout << clusters << ' ' << largest << '\n';
    }
}
