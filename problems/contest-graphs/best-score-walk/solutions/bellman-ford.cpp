#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> trips(m);
    for (auto& [a, b, gain] : trips) cin >> a >> b >> gain;

    // Search backwards from n, and keep only the trips after which it can still be reached.
    vector<vector<int>> sources(n + 1);
    for (auto [a, b, gain] : trips) sources[b].push_back(a);
    vector<bool> leadsToEnd(n + 1);
    leadsToEnd[n] = true;
    vector<int> found = {n};
    for (size_t i = 0; i < found.size(); i++) {
        for (int port : sources[found[i]]) {
            if (leadsToEnd[port]) continue;
            leadsToEnd[port] = true;
            found.push_back(port);
        }
    }
    erase_if(trips, [&](auto trip) { return !leadsToEnd[get<1>(trip)]; });

    const long long UNREACHED = LLONG_MIN;
    vector<long long> best(n + 1, UNREACHED);
    best[1] = 0;
    bool improved = true;
    for (int pass = 0; pass < n && improved; pass++) {
        improved = false;
        for (auto [a, b, gain] : trips) {
            if (best[a] != UNREACHED && best[a] + gain > best[b]) {
                best[b] = best[a] + gain;
                improved = true;
            }
        }
    }
    // A journey with no cycle has under n trips, so only a cycle that gains can improve pass n.
    cout << (improved ? -1 : best[n]) << '\n';
}
