#include <bits/stdc++.h>
using namespace std;

int n;
// room[a][b] is how much more can go from a to b, which includes taking back what went from b to a.
vector<vector<long long>> room;
vector<vector<int>> neighbours;

// The steps of a shortest path with room from 1 to n, or none.
vector<pair<int, int>> shortestPath() {
    vector<int> cameFrom(n + 1), found = {1};
    cameFrom[1] = 1;
    for (size_t i = 0; i < found.size(); i++) {
        int from = found[i];
        for (int to : neighbours[from]) {
            if (room[from][to] == 0 || cameFrom[to]) continue;
            cameFrom[to] = from;
            found.push_back(to);
        }
    }
    if (!cameFrom[n]) return {};
    vector<pair<int, int>> steps;
    for (int to = n; to != 1; to = cameFrom[to]) steps.push_back({cameFrom[to], to});
    return steps;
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

    long long total = 0;
    for (auto steps = shortestPath(); !steps.empty(); steps = shortestPath()) {
        long long amount = LLONG_MAX;
        for (auto [from, to] : steps) amount = min(amount, room[from][to]);
        for (auto [from, to] : steps) {
            room[from][to] -= amount;
            room[to][from] += amount;
        }
        total += amount;
    }
    cout << total << '\n';
}
