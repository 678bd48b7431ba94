#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;

    // tree[i] is the sum of the i & -i values that end at position i.
    vector<long long> tree(n + 1);
    vector<int> x(n + 1);

    auto setValue = [&](int position, int value) {
        int change = value - x[position];
        x[position] = value;
        for (int i = position; i <= n; i += i & -i) tree[i] += change;
    };

    auto prefixSum = [&](int count) {
        long long sum = 0;
        for (int i = count; i > 0; i -= i & -i) sum += tree[i];
        return sum;
    };

    for (int position = 1; position <= n; position++) {
        int value;
        cin >> value;
        setValue(position, value);
    }

    for (int i = 0; i < q; i++) {
        int kind, a, b;
        cin >> kind >> a >> b;
        if (kind == 1) setValue(a, b);
        else cout << prefixSum(b) - prefixSum(a - 1) << '\n';
    }
}
