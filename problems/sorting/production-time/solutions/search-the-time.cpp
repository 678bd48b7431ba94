#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    long long t;
    cin >> n >> t;
    vector<int> k(n);
    for (int& seconds : k) cin >> seconds;

    auto isEnough = [&](long long time) {
        long long made = 0;
        for (int seconds : k) {
            made += time / seconds;
            // Stopping here also keeps the count from overflowing.
            if (made >= t) return true;
        }
        return false;
    };

    // Any one machine could fill the order alone.
    long long low = 1, high = t * k[0];
    while (low < high) {
        long long middle = (low + high) / 2;
        if (isEnough(middle)) high = middle;
        else low = middle + 1;
    }
    cout << low << '\n';
}
