#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<int> parent(n + 1);
    for (int folder = 2; folder <= n; folder++) cin >> parent[folder];

    vector<int> inside(n + 1);
    for (int folder = 2; folder <= n; folder++) {
        // Up to n steps, for every folder.
        for (int outer = parent[folder]; outer != 0; outer = parent[outer]) inside[outer]++;
    }
    for (int folder = 1; folder <= n; folder++) cout << inside[folder] << " \n"[folder == n];
}
