#include <bits/stdc++.h>
using namespace std;

constexpr int MODULUS = 1'000'000'007;

int ways(int total) {
    if (total == 0) return 1;
    long long count = 0;
    for (int face = 1; face <= 6 && face <= total; face++) count += ways(total - face);
    return count % MODULUS;
}

int main() {
    int n;
    cin >> n;
    cout << ways(n) << '\n';
}
