#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, x;
    cin >> n >> x;
    vector<int> p(n);
    for (int& weight : p) cin >> weight;
    sort(p.begin(), p.end());

    // The heaviest who is left takes a chair, and the lightest joins if there is room.
    int chairs = 0;
    for (int light = 0, heavy = n - 1; light <= heavy; heavy--) {
        if (p[light] + p[heavy] <= x) light++;
        chairs++;
    }
    cout << chairs << '\n';
}
