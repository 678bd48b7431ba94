#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, t;
    cin >> n >> t;
    vector<long long> k(n);
    for (long long& seconds : k) cin >> seconds;

    // When each machine will finish its next part.
    vector<long long> due = k;
    long long time = 0;
    // There can be a billion parts.
    for (int part = 0; part < t; part++) {
        int first = min_element(due.begin(), due.end()) - due.begin();
        time = due[first];
        due[first] += k[first];
    }
    cout << time << '\n';
}
