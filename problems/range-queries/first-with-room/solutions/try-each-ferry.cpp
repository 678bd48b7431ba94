#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<int> room(n);
    for (int& seats : room) cin >> seats;

    for (int i = 0; i < m; i++) {
        int size;
        cin >> size;
        // Every group may have to pass nearly every ferry.
        int ferry = 0;
        while (ferry < n && room[ferry] < size) ferry++;
        if (ferry < n) room[ferry] -= size;
        cout << (ferry < n ? ferry + 1 : 0) << '\n';
    }
}
