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
        // Up to n additions, for every query.
        long long total = 0;
        for (int position = a; position <= b; position++) total += x[position - 1];
        cout << total << '\n';
    }
}
