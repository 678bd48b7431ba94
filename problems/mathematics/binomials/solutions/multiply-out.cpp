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
    int n;
    cin >> n;
    for (int query = 0; query < n; query++) {
        int a, b;
        cin >> a >> b;
        long long top = 1, bottom = 1;
        for (int i = 0; i < b; i++) {
            top = top * (a - i) % MODULUS;
            bottom = bottom * (i + 1) % MODULUS;
        }
        cout << top * power(bottom, MODULUS - 2) % MODULUS << '\n';
    }
}
