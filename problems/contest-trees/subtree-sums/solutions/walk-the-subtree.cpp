#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    vector<int> weight(n + 1);
    for (int piece = 1; piece <= n; piece++) cin >> weight[piece];
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // Taking each piece's parent out of its list leaves its children.
    vector<int> order = {1};
    for (int i = 0; i < n; i++) {
        int piece = order[i];
        for (int child : neighbours[piece]) {
            erase(neighbours[child], piece);
            order.push_back(child);
        }
    }

    for (int i = 0; i < q; i++) {
        int kind, top;
        cin >> kind >> top;
        if (kind == 1) {
            cin >> weight[top];
            continue;
        }
        // Up to n pieces, for every query.
        vector<int> below = {top};
        long long total = 0;
        for (size_t j = 0; j < below.size(); j++) {
            int piece = below[j];
            total += weight[piece];
            for (int child : neighbours[piece]) below.push_back(child);
        }
        cout << total << '\n';
    }
}
