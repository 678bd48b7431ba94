#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<vector<int>> children(n + 1);
    for (int folder = 2; folder <= n; folder++) {
        int parent;
        cin >> parent;
        children[parent].push_back(folder);
    }

    // Each folder comes after its parent here, so the reverse has children first.
    vector<int> order = {1};
    for (int i = 0; i < n; i++) {
        for (int child : children[order[i]]) order.push_back(child);
    }
    reverse(order.begin(), order.end());

    vector<int> inside(n + 1);
    for (int folder : order) {
        for (int child : children[folder]) inside[folder] += inside[child] + 1;
    }
    for (int folder = 1; folder <= n; folder++) cout << inside[folder] << " \n"[folder == n];
}
