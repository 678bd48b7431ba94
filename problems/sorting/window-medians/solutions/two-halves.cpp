#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;

    // No value in the lower half is greater than one in the upper.
    multiset<int> lower, upper;
    auto halfFor = [&](int value) -> multiset<int>& {
        return !upper.empty() && value >= *upper.begin() ? upper : lower;
    };

    for (int last = 0; last < n; last++) {
        int first = last - k + 1;
        if (first > 0) {
            auto& half = halfFor(x[first - 1]);
            half.erase(half.find(x[first - 1]));
        }
        halfFor(x[last]).insert(x[last]);
        // The lower half has as many as the upper, or one more. Its greatest is then the median.
        if (lower.size() > upper.size() + 1) upper.insert(lower.extract(prev(lower.end())));
        if (lower.size() < upper.size()) lower.insert(upper.extract(upper.begin()));
        if (first >= 0) cout << *lower.rbegin() << (last < n - 1 ? ' ' : '\n');
    }
}
