#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

// A product of two remainders needs 64 bits.
long long power(long long base, int exponent) {
    long long result = 1;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1) result = result * base % MODULUS;
        base = base * base % MODULUS;
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int a, b;
        cin >> a >> b;
        cout << power(a, b) << '\n';
    }
}
