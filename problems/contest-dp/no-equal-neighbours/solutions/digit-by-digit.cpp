#include <bits/stdc++.h>
using namespace std;

// The previous digit, while there have been only leading zeros.
constexpr int NONE = 10;

string digits;
vector<array<optional<long long>, NONE + 1>> known;

// The ways to fill the places from this one on. A tight number equals the bound so far.
long long ways(int place, int previous, bool isTight) {
    if (place == ssize(digits)) return 1;
    if (!isTight && known[place][previous]) return *known[place][previous];
    int most = isTight ? digits[place] - '0' : 9;
    long long count = 0;
    for (int digit = 0; digit <= most; digit++) {
        if (digit == previous) continue;
        bool isPadding = previous == NONE && digit == 0;
        count += ways(place + 1, isPadding ? NONE : digit, isTight && digit == most);
    }
    if (!isTight) known[place][previous] = count;
    return count;
}

long long countUpTo(long long bound) {
    if (bound < 0) return 0;
    digits = to_string(bound);
    known.assign(digits.size(), {});
    return ways(0, NONE, true);
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << countUpTo(b) - countUpTo(a - 1) << '\n';
}
