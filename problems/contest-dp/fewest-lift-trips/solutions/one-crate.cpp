#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, limit;
    cin >> n >> limit;
    vector<int> weights(n);
    for (int& weight : weights) cin >> weight;

    // For each set of crates: the fewest trips, and then the least load of the last one.
    vector<pair<int, int>> best(1 << n, {n + 1, 0});
    best[0] = {1, 0};
    for (int set = 1; set < 1 << n; set++) {
        for (int last = 0; last < n; last++) {
            if (!(set & (1 << last))) continue;
            auto [trips, load] = best[set ^ (1 << last)];
            // This is at most 2e9, which an int just holds.
            load += weights[last];
            if (load > limit) {
                trips++;
                load = weights[last];
            }
            best[set] = min(best[set], {trips, load});
        }
    }
    cout << best.back().first << '\n';
}
