#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> pans[2];

// Places the weights from this one up. The first pan is ahead by `lead`.
bool balance(int weight, long long lead) {
    if (weight > n) return lead == 0;
    // Both sides, for every weight.
    for (int side = 0; side < 2; side++) {
        pans[side].push_back(weight);
        if (balance(weight + 1, side == 0 ? lead + weight : lead - weight)) return true;
        pans[side].pop_back();
    }
    return false;
}

int main() {
    cin >> n;
    if (!balance(1, 0)) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (const vector<int>& pan : pans) {
        cout << pan.size() << '\n';
        for (int weight : pan) cout << weight << ' ';
        cout << '\n';
    }
}
