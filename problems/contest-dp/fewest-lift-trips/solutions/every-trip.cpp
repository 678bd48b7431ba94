#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, limit;
    cin >> n >> limit;

    // The weight of each set of crates. Each crate doubles the list.
    vector<long long> loads = {0};
    for (int crate = 0; crate < n; crate++) {
        int weight;
        cin >> weight;
        for (int set = 0; set < 1 << crate; set++) loads.push_back(loads[set] + weight);
    }

    vector<int> fewest(1 << n, n);
    fewest[0] = 0;
    for (int set = 1; set < 1 << n; set++) {
        // This steps through the subsets of the set.
        for (int trip = set; trip > 0; trip = (trip - 1) & set) {
            if (loads[trip] <= limit) fewest[set] = min(fewest[set], fewest[set ^ trip] + 1);
        }
    }
    cout << fewest.back() << '\n';
}
