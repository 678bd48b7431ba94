#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> forces, forcedBy;
vector<bool> seen;
vector<int> finished, component;

// A lamp is an even node when on, and the next when off. So node ^ 1 is the opposite.
int readWish() {
    char sign;
    int lamp;
    cin >> sign >> lamp;
    return 2 * (lamp - 1) + (sign == '-');
}

void addEdge(int from, int to) {
    forces[from].push_back(to);
    forcedBy[to].push_back(from);
}

void explore(int node) {
    if (seen[node]) return;
    seen[node] = true;
    for (int to : forces[node]) explore(to);
    finished.push_back(node);
}

void label(int node, int id) {
    if (component[node] >= 0) return;
    component[node] = id;
    for (int from : forcedBy[node]) label(from, id);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    forces.resize(2 * m);
    forcedBy.resize(2 * m);
    for (int guest = 0; guest < n; guest++) {
        int a = readWish();
        int b = readWish();
        addEdge(a ^ 1, b);
        addEdge(b ^ 1, a);
    }

    seen.resize(2 * m);
    for (int node = 0; node < 2 * m; node++) explore(node);

    // Going backwards from the last to finish numbers the components in topological order.
    reverse(finished.begin(), finished.end());
    component.assign(2 * m, -1);
    for (int id = 0; id < 2 * m; id++) label(finished[id], id);

    string signs;
    for (int node = 0; node < 2 * m; node += 2) {
        int on = component[node], off = component[node + 1];
        if (on == off) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        signs += on > off ? "+ " : "- ";
    }
    cout << signs << '\n';
}
