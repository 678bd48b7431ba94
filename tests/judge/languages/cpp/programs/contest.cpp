// The habits of contest programs.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#include <bits/stdc++.h>
#define int long long
#define all(x) begin(x), end(x)
using namespace std;

int table[25000000];

signed main() {
    ios_base::sync_with_stdio(false);
    cin.tie(0);
#ifdef LOCAL
    freopen("in.txt", "r", stdin);
#endif
    int n;
    cin >> n;
    int sums[n + 1] = {0}, items[n], square[n][n] = {};
    for (int i = 0; i < n; i++) cin >> items[i], sums[i + 1] = sums[i] + items[i];
    sort(items, items + n, greater<>());
    table[24999999] = sums[n] + square[n - 1][n - 1];
    __int128 wide = (__int128)1000000000000000007 * items[0];
    cout << table[24999999] << ' ' << (int)(wide % 998244353) << ' ' << __gcd(items[0], 12LL) << ' ' << __lg(items[0]) << endl;
    bitset<200> bits;
    bits[3] = bits[130] = 1;
    cout << bits._Find_first() << ' ' << bits._Find_next(3) << ' ' << bits._Find_next(130) << ' ' << __builtin_ctzll(48) << '\n';
    cout << fixed << setprecision(9) << sqrtl(items[0]) << ' ' << acos(-1) << ' ' << setw(6) << setfill('0') << 42 << hex << ' ' << 255 << dec << '\n';
    vector<int> rest(items, items + n);
    ranges::sort(rest);
    for (int item : rest | views::reverse | views::take(2)) cout << item << ' ';
    auto gcd = [](auto&& self, int a, int b) -> int { return b ? self(self, b, a % b) : a; };
    mt19937_64 random(5);
    srand(7);
    cout << gcd(gcd, 84, 36) << ' ' << random() << ' ' << rand() << ' ' << rand() << ' ' << accumulate(all(rest), 0LL) << '\n';
    string word, line;
    double real;
    cin >> word >> real >> ws;
    getline(cin, line);
    stringstream parts(line);
    for (string part; getline(parts, part, ',');) cout << '[' << part << ']';
    cout << word << real << (bool)(cin >> n) << '\n';
    cerr << "not judged\n";
}
