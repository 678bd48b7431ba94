#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;

    // prefix[i] is the sum of the first i values. The largest, 2e14, needs a long long.
    vector<long long> prefix(n + 1);
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        prefix[i + 1] = prefix[i] + value;
    }

    for (int i = 0; i < q; i++) {
        int a, b;
        cin >> a >> b;
        cout << prefix[b] - prefix[a - 1] << '\n';
    }
}
