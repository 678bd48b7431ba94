#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> weights, values;

// The most that the items from i on are worth within this room.
int best(int i, int room) {
    if (i == n) return 0;
    int without = best(i + 1, room);
    if (weights[i] > room) return without;
    return max(without, values[i] + best(i + 1, room - weights[i]));
}

int main() {
    int capacity;
    cin >> n >> capacity;
    weights.resize(n);
    values.resize(n);
    for (int& weight : weights) cin >> weight;
    for (int& value : values) cin >> value;
    cout << best(0, capacity) << '\n';
}
