#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    vector<int> parent(n + 1, -1);
    for (int x = 2; x <= n; x++) cin >> parent[x];

    for (int i = 0; i < q; i++) {
        int x, k;
        cin >> x >> k;
        // Up to n steps, for every query.
        for (; k > 0 && x != -1; k--) x = parent[x];
        cout << x << '\n';
    }
}
