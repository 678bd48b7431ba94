#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int base, exponent;
        cin >> base >> exponent;
        long long result = 1;
        for (int step = 0; step < exponent; step++) result = result * base % MODULUS;
        cout << result << '\n';
    }
}
