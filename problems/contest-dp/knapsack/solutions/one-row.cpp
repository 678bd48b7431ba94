#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, capacity;
    cin >> n >> capacity;
    vector<int> weights(n), values(n);
    for (int& weight : weights) cin >> weight;
    for (int& value : values) cin >> value;

    // best[room] is the most that the items so far are worth within that weight.
    vector<int> best(capacity + 1);
    for (int i = 0; i < n; i++) {
        // Downwards, so that best[room - weights[i]] does not hold this item yet.
        for (int room = capacity; room >= weights[i]; room--) {
            best[room] = max(best[room], best[room - weights[i]] + values[i]);
        }
    }
    cout << best[capacity] << '\n';
}
