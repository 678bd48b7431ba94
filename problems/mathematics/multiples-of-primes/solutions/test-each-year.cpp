#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    int k;
    cin >> n >> k;
    vector<long long> primes(k);
    for (long long& prime : primes) cin >> prime;

    long long count = 0;
    for (long long year = 1; year <= n; year++) {
        count += ranges::any_of(primes, [&](long long prime) { return year % prime == 0; });
    }
    cout << count << '\n';
}
