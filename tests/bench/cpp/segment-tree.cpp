// Recursion over a global array.
#include <bits/stdc++.h>
using namespace std;

const int N = 1 << 18;
long long sums[2 * N];

long long query(int node, int low, int high, int from, int to) {
    if (to <= low || high <= from) return 0;
    if (from <= low && high <= to) return sums[node];
    int middle = (low + high) / 2;
    return query(2 * node, low, middle, from, to) + query(2 * node + 1, middle, high, from, to);
}

int main() {
    mt19937 random(1);
    long long digest = 0;
    for (int step = 0; step < 1000000; step++) {
        int a = random() % N, b = random() % N;
        for (int node = N + a; node; node /= 2) sums[node] += b;
        digest ^= query(1, 0, N, min(a, b), max(a, b));
    }
    cout << digest;
}
