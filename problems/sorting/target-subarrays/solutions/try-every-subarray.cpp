#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;

    long long count = 0;
    for (int first = 0; first < n; first++) {
        // A running sum makes each subarray one step, but there are n(n + 1) / 2 of them.
        long long sum = 0;
        for (int last = first; last < n; last++) {
            sum += a[last];
            if (sum == x) count++;
        }
    }
    cout << count << '\n';
}
