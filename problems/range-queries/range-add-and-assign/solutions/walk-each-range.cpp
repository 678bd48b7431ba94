#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    vector<long long> t(n);
    for (long long& value : t) cin >> value;

    for (int i = 0; i < q; i++) {
        int kind, a, b, x;
        cin >> kind >> a >> b;
        // Every kind of query takes up to n steps.
        if (kind == 3) {
            cout << accumulate(t.begin() + a - 1, t.begin() + b, 0LL) << '\n';
        } else {
            cin >> x;
            for (int place = a - 1; place < b; place++) t[place] = kind == 1 ? t[place] + x : x;
        }
    }
}
