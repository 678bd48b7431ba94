#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;

    for (int i = 0; i < q; i++) {
        int kind, a, b;
        cin >> kind >> a >> b;
        // An update is one step, but a minimum takes up to n.
        if (kind == 1) x[a - 1] = b;
        else cout << *min_element(x.begin() + a - 1, x.begin() + b) << '\n';
    }
}
