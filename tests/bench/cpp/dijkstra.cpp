// A heap, and lists of neighbours.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    int n = 200000;
    vector<vector<pair<int, int>>> edges(n);
    for (int i = 0; i < 5 * n; i++) {
        int from = random() % n, to = random() % n;
        edges[from].emplace_back(to, random() % 1000);
    }
    long long total = 0;
    for (int source = 0; source < 4; source++) {
        vector<long long> dist(n, 1e12);
        priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> heap;
        for (heap.emplace(dist[source] = 0, source); !heap.empty();) {
            auto [d, node] = heap.top();
            heap.pop();
            if (d > dist[node]) continue;
            total += d;
            for (auto [next, weight] : edges[node])
                if (d + weight < dist[next]) heap.emplace(dist[next] = d + weight, next);
        }
    }
    cout << total;
}
