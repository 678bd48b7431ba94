#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, x;
    cin >> n >> x;

    // A map is a balanced tree. Unlike a hash table, it has no bad case.
    map<long long, int> seen;
    seen[0] = 1;
    long long prefix = 0;
    long long count = 0;
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        prefix += value;
        // Each earlier prefix that is x less starts a subarray that ends here.
        auto earlier = seen.find(prefix - x);
        if (earlier != seen.end()) count += earlier->second;
        seen[prefix]++;
    }
    cout << count << '\n';
}
