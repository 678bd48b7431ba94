#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> forces;
vector<bool> isChosen;

// A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite.
int readWish() {
    char sign;
    int lamp;
    cin >> sign >> lamp;
    return 2 * (lamp - 1) + (sign == '-');
}

// Chooses a node and all that it forces. At a clash it undoes them, so that work is lost.
bool attempt(int first) {
    vector<int> chosen, waiting = {first};
    for (size_t at = 0; at < waiting.size(); at++) {
        int node = waiting[at];
        if (isChosen[node]) continue;
        if (isChosen[node ^ 1]) {
            for (int other : chosen) isChosen[other] = false;
            return false;
        }
        isChosen[node] = true;
        chosen.push_back(node);
        for (int to : forces[node]) waiting.push_back(to);
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    forces.resize(2 * m);
    isChosen.resize(2 * m);
    for (int guest = 0; guest < n; guest++) {
        int a = readWish();
        int b = readWish();
        forces[a ^ 1].push_back(b);
        forces[b ^ 1].push_back(a);
    }

    for (int node = 0; node < 2 * m; node += 2) {
        if (!attempt(node) && !attempt(node + 1)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (int node = 0; node < 2 * m; node += 2) cout << (isChosen[node] ? "+ " : "- ");
    cout << '\n';
}
