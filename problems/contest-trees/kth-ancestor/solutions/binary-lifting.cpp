#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;

    // up[j][x] is 2^j steps back from x, which is two jumps of half that.
    // Manuscript 0 stands for "none". It is the parent of the original, and of itself.
    int rows = bit_width((unsigned)n);
    vector up(rows, vector<int>(n + 1));
    for (int x = 2; x <= n; x++) cin >> up[0][x];
    for (int j = 1; j < rows; j++) {
        for (int x = 1; x <= n; x++) up[j][x] = up[j - 1][up[j - 1][x]];
    }

    for (int i = 0; i < q; i++) {
        int x, k;
        cin >> x >> k;
        for (int j = 0; j < rows; j++) {
            if (k >> j & 1) x = up[j][x];
        }
        cout << (x == 0 ? -1 : x) << '\n';
    }
}
