#include <bits/stdc++.h>
using namespace std;

vector<long long> cards;

// How far ahead the player to move ends, on the cards from `left` to `right`.
long long lead(int left, int right) {
    if (left == right) return cards[left];
    return max(cards[left] - lead(left + 1, right), cards[right] - lead(left, right - 1));
}

int main() {
    int n;
    cin >> n;
    cards.resize(n);
    for (long long& card : cards) cin >> card;

    long long total = accumulate(cards.begin(), cards.end(), 0LL);
    cout << (total + lead(0, n - 1)) / 2 << '\n';
}
