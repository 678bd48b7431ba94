#include <bits/stdc++.h>
using namespace std;

struct Path {
    int end, length;
};

// A breadth-first search meets the chambers in order of distance, so its last is a farthest.
Path farthestFrom(const vector<vector<int>>& neighbours, int start) {
    vector<int> distance(neighbours.size(), -1), order = {start};
    distance[start] = 0;
    for (size_t i = 0; i < order.size(); i++) {
        int chamber = order[i];
        for (int other : neighbours[chamber]) {
            if (distance[other] >= 0) continue;
            distance[other] = distance[chamber] + 1;
            order.push_back(other);
        }
    }
    return {order.back(), distance[order.back()]};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // A search of the whole cave, for every chamber.
    int longest = 0;
    for (int start = 1; start <= n; start++) {
        longest = max(longest, farthestFrom(neighbours, start).length);
    }
    cout << longest << '\n';
}
