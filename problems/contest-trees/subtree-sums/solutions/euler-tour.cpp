#include <bits/stdc++.h>
using namespace std;

struct Fenwick {
    vector<long long> sums;
    Fenwick(int n) : sums(n + 1) {}

    void add(int place, long long amount) {
        for (int i = place; i < (int)sums.size(); i += i & -i) sums[i] += amount;
    }

    long long sumUpTo(int place) {
        long long total = 0;
        for (int i = place; i > 0; i -= i & -i) total += sums[i];
        return total;
    }
};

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

    // In depth-first order, each piece is followed at once by all that hangs from it.
    vector<int> parent(n + 1), position(n + 1), order, stack = {1};
    while (!stack.empty()) {
        int piece = stack.back();
        stack.pop_back();
        order.push_back(piece);
        position[piece] = order.size();
        for (int child : neighbours[piece]) {
            if (child == parent[piece]) continue;
            parent[child] = piece;
            stack.push_back(child);
        }
    }
    vector<int> size(n + 1, 1);
    for (int i = n - 1; i > 0; i--) size[parent[order[i]]] += size[order[i]];

    Fenwick byPosition(n);
    for (int piece : order) byPosition.add(position[piece], weight[piece]);

    for (int i = 0; i < q; i++) {
        int kind, piece;
        cin >> kind >> piece;
        if (kind == 1) {
            int x;
            cin >> x;
            byPosition.add(position[piece], x - weight[piece]);
            weight[piece] = x;
        } else {
            int before = position[piece] - 1;
            cout << byPosition.sumUpTo(before + size[piece]) - byPosition.sumUpTo(before) << '\n';
        }
    }
}
