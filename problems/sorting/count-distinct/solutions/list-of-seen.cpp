#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;

    vector<int> seen;
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        // This reads the whole list for every new value.
        if (find(seen.begin(), seen.end(), value) == seen.end()) seen.push_back(value);
    }
    cout << seen.size() << '\n';
}
