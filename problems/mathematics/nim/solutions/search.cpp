#include <bits/stdc++.h>
using namespace std;

// A position wins if some move leaves one that loses.
bool wins(vector<int>& heaps) {
    for (int& heap : heaps) {
        int stones = heap;
        for (int left = 0; left < stones; left++) {
            heap = left;
            bool loses = !wins(heaps);
            heap = stones;
            if (loses) return true;
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int t;
    cin >> t;
    for (int game = 0; game < t; game++) {
        int n;
        cin >> n;
        vector<int> heaps(n);
        for (int& heap : heaps) cin >> heap;
        cout << (wins(heaps) ? "first" : "second") << '\n';
    }
}
