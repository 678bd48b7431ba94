#include <bits/stdc++.h>
using namespace std;

struct Cable {
    int a, b, price;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<Cable> cables(m);
    for (auto& [a, b, price] : cables) cin >> a >> b >> price;

    vector<bool> connected(n + 1);
    connected[1] = true;
    long long total = 0;
    for (int laid = 0; laid < n - 1; laid++) {
        // All m cables are looked at, for every hut.
        const Cable* best = nullptr;
        for (const Cable& cable : cables) {
            bool leaves = connected[cable.a] != connected[cable.b];
            if (leaves && (!best || cable.price < best->price)) best = &cable;
        }
        if (!best) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        connected[best->a] = connected[best->b] = true;
        total += best->price;
    }
    cout << total << '\n';
}
