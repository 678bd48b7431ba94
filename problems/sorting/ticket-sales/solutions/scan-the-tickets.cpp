#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<int> prices(n);
    for (int& price : prices) cin >> price;

    for (int i = 0; i < m; i++) {
        int offer;
        cin >> offer;
        // Every customer looks at every ticket that is left.
        int best = -1;
        for (int price : prices) {
            if (price <= offer && price > best) best = price;
        }
        cout << best << '\n';
        if (best > 0) prices.erase(find(prices.begin(), prices.end(), best));
    }
}
