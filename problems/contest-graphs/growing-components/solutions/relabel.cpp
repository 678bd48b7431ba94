#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<int> label(n + 1);
    iota(label.begin(), label.end(), 0);

    int clusters = n, largest = 1;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        int kept = label[a], dropped = label[b];
        if (kept != dropped) {
            // Every join looks at all n islands.
            replace(label.begin(), label.end(), dropped, kept);
            clusters--;
            largest = max(largest, (int)count(label.begin(), label.end(), kept));
        }
        cout << clusters << ' ' << largest << '\n';
    }
}
