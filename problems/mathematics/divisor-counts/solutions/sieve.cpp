#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<int> sizes(n);
    for (int& size : sizes) cin >> size;
    int largest = ranges::max(sizes);

    // Each number is a divisor of each of its multiples.
    vector<int> counts(largest + 1);
    for (int divisor = 1; divisor <= largest; divisor++) {
        for (int multiple = divisor; multiple <= largest; multiple += divisor) counts[multiple]++;
    }
    for (int size : sizes) cout << counts[size] << '\n';
}
