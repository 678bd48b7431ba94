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
        int a, b;
        cin >> a >> b;
        // Up to n insertions, for every query.
        cout << set<int>(x.begin() + a - 1, x.begin() + b).size() << '\n';
    }
}
