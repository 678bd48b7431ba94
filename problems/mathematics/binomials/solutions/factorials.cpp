#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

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
    vector<pair<int, int>> queries(n);
    for (auto& [a, b] : queries) cin >> a >> b;
    int largest = ranges::max(queries).first;

    vector<long long> factorials(largest + 1, 1);
    for (int i = 1; i <= largest; i++) factorials[i] = factorials[i - 1] * i % MODULUS;

    // The inverse of the largest factorial is a power, and each one gives that of the one before.
    vector<long long> inverses(largest + 1);
    inverses[largest] = power(factorials[largest], MODULUS - 2);
    for (int i = largest; i > 0; i--) inverses[i - 1] = inverses[i] * i % MODULUS;

    // A long long holds a product of two remainders, but not of three.
    for (auto [a, b] : queries) {
        cout << factorials[a] * inverses[b] % MODULUS * inverses[a - b] % MODULUS << '\n';
    }
}
