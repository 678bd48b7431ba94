#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<vector<int>> leaving(n + 1), entering(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        leaving[a].push_back(b);
        entering[b].push_back(a);
    }

    // A depth-first search, on a stack of its own. It notes each square when all beyond it is done.
    vector<bool> seen(n + 1);
    vector<int> finished;
    for (int start = 1; start <= n; start++) {
        if (seen[start]) continue;
        seen[start] = true;
        vector<int> path = {start};
        while (!path.empty()) {
            int square = path.back();
            if (leaving[square].empty()) {
                finished.push_back(square);
                path.pop_back();
                continue;
            }
            int to = leaving[square].back();
            leaving[square].pop_back();
            if (!seen[to]) {
                seen[to] = true;
                path.push_back(to);
            }
        }
    }

    // The square that finished last is reached only from its own district, and from labelled ones.
    reverse(finished.begin(), finished.end());
    vector<int> label(n + 1);
    int districts = 0;
    for (int start : finished) {
        if (label[start]) continue;
        label[start] = ++districts;
        vector<int> found = {start};
        for (size_t i = 0; i < found.size(); i++) {
            for (int from : entering[found[i]]) {
                if (label[from]) continue;
                label[from] = districts;
                found.push_back(from);
            }
        }
    }
    cout << districts << '\n';
    for (int square = 1; square <= n; square++) cout << label[square] << " \n"[square == n];
}
