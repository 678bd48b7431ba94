#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    multiset<int> prices;
    for (int i = 0; i < n; i++) {
        int price;
        cin >> price;
        prices.insert(price);
    }

    for (int i = 0; i < m; i++) {
        int offer;
        cin >> offer;
        // The ticket to sell is the one before the first that costs too much.
        auto ticket = prices.upper_bound(offer);
        if (ticket == prices.begin()) {
            cout << "-1\n";
            continue;
        }
        --ticket;
        cout << *ticket << '\n';
        prices.erase(ticket);
    }
}
