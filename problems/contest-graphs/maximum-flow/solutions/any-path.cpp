#include <bits/stdc++.h>
using namespace std;

int n;
// room[a][b] is how much more can go from a to b, which includes taking back what went from b to a.
vector<vector<long long>> room;
vector<vector<int>> neighbours;

// Sends up to limit along the first path that it finds, however little that carries.
long long sendFrom(int from, long long limit, vector<bool>& seen) {
    if (from == n) return limit;
    seen[from] = true;
    for (int to : neighbours[from]) {
        if (room[from][to] == 0 || seen[to]) continue;
        long long amount = sendFrom(to, min(limit, room[from][to]), seen);
        if (amount == 0) continue;
        room[from][to] -= amount;
        room[to][from] += amount;
        return amount;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int m;
    cin >> n >> m;
    room.assign(n + 1, vector<long long>(n + 1));
    neighbours.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, capacity;
        cin >> a >> b >> capacity;
        room[a][b] += capacity;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    long long total = 0, amount;
    do {
        vector<bool> seen(n + 1);
        amount = sendFrom(1, LLONG_MAX, seen);
        total += amount;
    } while (amount > 0);
    cout << total << '\n';
}
