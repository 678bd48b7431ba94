#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int t;
    cin >> t;
    for (int game = 0; game < t; game++) {
        int n;
        cin >> n;
        // Heaps are below 2^30, so an int holds them and their XOR.
        int nimSum = 0;
        for (int i = 0; i < n; i++) {
            int heap;
            cin >> heap;
            nimSum ^= heap;
        }
        cout << (nimSum != 0 ? "first" : "second") << '\n';
    }
}
