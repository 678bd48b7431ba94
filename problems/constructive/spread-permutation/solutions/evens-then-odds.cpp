#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);

    int n;
    cin >> n;
    if (n == 2 || n == 3) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    // Where the two groups meet, 1 follows an even number that is at least 4.
    for (int even = 2; even <= n; even += 2) cout << even << ' ';
    for (int odd = 1; odd <= n; odd += 2) cout << odd << ' ';
    cout << '\n';
}
