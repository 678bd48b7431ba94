#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

int main() {
    int n;
    cin >> n;

    vector<int> ways(n + 1);
    // There is one way to a total of 0, which is not to throw.
    ways[0] = 1;
    for (int total = 1; total <= n; total++) {
        // Six remainders can add up to more than an int holds.
        long long count = 0;
        for (int face = 1; face <= 6 && face <= total; face++) count += ways[total - face];
        ways[total] = count % MODULUS;
    }
    cout << ways[n] << '\n';
}
