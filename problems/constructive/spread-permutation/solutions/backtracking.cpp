#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> order;
vector<bool> isUsed;

// Says whether the order so far can be completed, and completes it if so.
bool complete() {
    if ((int)order.size() == n) return true;
    // Up to n numbers, for every spot.
    for (int value = 1; value <= n; value++) {
        if (isUsed[value] || (!order.empty() && abs(value - order.back()) == 1)) continue;
        isUsed[value] = true;
        order.push_back(value);
        if (complete()) return true;
        order.pop_back();
        isUsed[value] = false;
    }
    return false;
}

int main() {
    cin >> n;
    isUsed.resize(n + 1);
    if (!complete()) cout << "NO SOLUTION";
    for (int value : order) cout << value << ' ';
    cout << '\n';
}
