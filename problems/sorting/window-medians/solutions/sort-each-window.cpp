#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;

    for (int first = 0; first + k <= n; first++) {
        // All but one of these values were sorted a moment ago.
        vector<int> window(x.begin() + first, x.begin() + first + k);
        sort(window.begin(), window.end());
        cout << window[(k - 1) / 2] << (first + k < n ? ' ' : '\n');
    }
}
