#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; i++) cin >> x[i] >> y[i];

    // The answer fits 64 bits, but the sum may pass them on the way.
    __int128 total = 0;
    for (int i = 0; i < n; i++) {
        int j = (i + 1) % n;
        // Twice the triangle between the origin and this edge, with a sign.
        total += x[i] * y[j] - x[j] * y[i];
    }
    cout << llabs((long long)total) << '\n';
}
