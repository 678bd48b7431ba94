#include <bits/stdc++.h>
using namespace std;

vector<bool> reach(const vector<vector<int>>& streets, int start) {
    vector<bool> seen(streets.size());
    seen[start] = true;
    vector<int> found = {start};
    for (size_t i = 0; i < found.size(); i++) {
        for (int other : streets[found[i]]) {
            if (seen[other]) continue;
            seen[other] = true;
            found.push_back(other);
        }
    }
    return seen;
}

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

    vector<int> label(n + 1);
    int districts = 0;
    for (int start = 1; start <= n; start++) {
        if (label[start]) continue;
        districts++;
        // Two searches of the whole town, for every district.
        vector<bool> ahead = reach(leaving, start), behind = reach(entering, start);
        for (int square = 1; square <= n; square++) {
            if (ahead[square] && behind[square]) label[square] = districts;
        }
    }
    cout << districts << '\n';
    for (int square = 1; square <= n; square++) cout << label[square] << " \n"[square == n];
}
