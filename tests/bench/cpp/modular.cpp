// Multiplication modulo a prime.
#include <bits/stdc++.h>
using namespace std;

const long long MOD = 1000000007;

int main() {
    long long total = 0;
    for (int value = 1; value <= 1500000; value++) {
        long long inverse = 1, base = value;
        for (int power = MOD - 2; power; power /= 2, base = base * base % MOD)
            if (power & 1) inverse = inverse * base % MOD;
        total += inverse;
    }
    cout << total;
}
