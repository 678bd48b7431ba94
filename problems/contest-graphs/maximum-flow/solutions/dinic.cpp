#include <bits/stdc++.h>
using namespace std;

int n;
// room[a][b] is how much more can go from a to b, which includes taking back what went from b to a.
vector<vector<long long>> room;
vector<vector<int>> neighbours;
// By junction: its distance from 1 over pipes with room, and how many neighbours have proved useless.
vector<int> level, tried;

bool findLevels() {
    level.assign(n + 1, -1);
    level[1] = 0;
    vector<int> found = {1};
    for (size_t i = 0; i < found.size(); i++) {
        int from = found[i];
        for (int to : neighbours[from]) {
            if (room[from][to] == 0 || level[to] >= 0) continue;
            level[to] = level[from] + 1;
            found.push_back(to);
        }
    }
    return level[n] >= 0;
}

// Sends up to limit along one path that goes a level further with each step, and says how much.
long long sendFrom(int from, long long limit) {
    if (from == n) return limit;
    for (; tried[from] < (int)neighbours[from].size(); tried[from]++) {
        int to = neighbours[from][tried[from]];
        if (room[from][to] == 0 || level[to] != level[from] + 1) continue;
        long long amount = sendFrom(to, min(limit, room[from][to]));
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

    long long total = 0;
    while (findLevels()) {
        tried.assign(n + 1, 0);
        while (long long amount = sendFrom(1, LLONG_MAX)) total += amount;
    }
    cout << total << '\n';
}
