#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;

    // Each node has the most free seats of any ferry below it. Spare leaves have none.
    int leaves = 1;
    while (leaves < n) leaves *= 2;
    vector<int> most(2 * leaves);
    auto renew = [&](int node) { most[node] = max(most[2 * node], most[2 * node + 1]); };

    for (int i = 0; i < n; i++) cin >> most[leaves + i];
    for (int node = leaves - 1; node > 0; node--) renew(node);

    auto book = [&](int size) {
        if (most[1] < size) return 0;
        // Go left whenever there is room on the left.
        int leaf = 1;
        while (leaf < leaves) leaf = most[2 * leaf] >= size ? 2 * leaf : 2 * leaf + 1;
        most[leaf] -= size;
        for (int node = leaf / 2; node > 0; node /= 2) renew(node);
        return leaf - leaves + 1;
    };

    for (int i = 0; i < m; i++) {
        int size;
        cin >> size;
        cout << book(size) << '\n';
    }
}
