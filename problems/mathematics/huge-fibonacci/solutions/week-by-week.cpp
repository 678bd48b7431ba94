#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

int main() {
    long long n;
    cin >> n;
    int current = 0, following = 1;
    for (long long week = 0; week < n; week++) {
        int sum = (current + following) % MODULUS;
        current = following;
        following = sum;
    }
    cout << current << '\n';
}
