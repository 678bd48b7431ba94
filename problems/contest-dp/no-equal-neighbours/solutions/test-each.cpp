#include <bits/stdc++.h>
using namespace std;

bool canBeTyped(long long value) {
    for (; value >= 10; value /= 10) {
        if (value % 10 == value / 10 % 10) return false;
    }
    return true;
}

int main() {
    long long a, b;
    cin >> a >> b;
    long long count = 0;
    for (long long value = a; value <= b; value++) count += canBeTyped(value);
    cout << count << '\n';
}
