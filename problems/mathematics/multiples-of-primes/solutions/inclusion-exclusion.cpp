#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    int k;
    cin >> n >> k;
    vector<long long> primes(k);
    for (long long& prime : primes) cin >> prime;

    long long count = 0;
    for (unsigned set = 1; set < 1u << k; set++) {
        // Dividing by each prime in turn gives n over their product, which itself could overflow.
        long long multiples = n;
        for (int i = 0; i < k; i++) {
            if (set & (1u << i)) multiples /= primes[i];
        }
        count += popcount(set) % 2 == 1 ? multiples : -multiples;
    }
    cout << count << '\n';
}
