#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;

    // Sorting brings equal values together, and unique keeps the first of each run.
    sort(x.begin(), x.end());
    cout << unique(x.begin(), x.end()) - x.begin() << '\n';
}
