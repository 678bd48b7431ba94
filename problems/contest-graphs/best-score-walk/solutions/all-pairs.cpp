#include <bits/stdc++.h>
using namespace std;

// Cycles that gain make the values grow very fast, so they are capped.
const long long UNREACHED = LLONG_MIN, CAP = 1e18;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;

    // best[a][b] is the most gained from a to b, by way of the ports that have had their turn.
    vector best(n + 1, vector<long long>(n + 1, UNREACHED));
    for (int port = 1; port <= n; port++) best[port][port] = 0;
    for (int i = 0; i < m; i++) {
        long long a, b, gain;
        cin >> a >> b >> gain;
        best[a][b] = max(best[a][b], gain);
    }

    for (int via = 1; via <= n; via++) {
        for (int a = 1; a <= n; a++) {
            for (int b = 1; b <= n; b++) {
                if (best[via][b] == UNREACHED || best[a][via] == UNREACHED) continue;
                best[a][b] = max(best[a][b], min(CAP, best[a][via] + best[via][b]));
            }
        }
    }

    bool endless = false;
    for (int port = 1; port <= n; port++) {
        bool onTheWay = best[1][port] != UNREACHED && best[port][n] != UNREACHED;
        if (onTheWay && best[port][port] > 0) endless = true;
    }
    cout << (endless ? -1 : best[1][n]) << '\n';
}
