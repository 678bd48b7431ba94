#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);

    int n;
    cin >> n;
    // The product reaches 1e12, so it must be worked out in 64 bits.
    long long total = 1LL * n * (n + 1) / 2;
    if (total % 2 != 0) {
        cout << "NO\n";
        return 0;
    }

    vector<int> pans[2];
    long long room = total / 2;
    for (int weight = n; weight >= 1; weight--) {
        if (weight <= room) {
            pans[0].push_back(weight);
            room -= weight;
        } else {
            pans[1].push_back(weight);
        }
    }

    cout << "YES\n";
    for (const vector<int>& pan : pans) {
        cout << pan.size() << '\n';
        for (int weight : pan) cout << weight << ' ';
        cout << '\n';
    }
}
