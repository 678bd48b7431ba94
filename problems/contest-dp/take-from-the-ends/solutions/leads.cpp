#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> cards(n);
    for (long long& card : cards) cin >> card;

    // lead[left] is how far ahead the player to move ends, on `length` cards from `left` on.
    vector<long long> lead(cards.begin(), cards.end());
    for (int length = 2; length <= n; length++) {
        for (int left = 0; left + length <= n; left++) {
            int right = left + length - 1;
            lead[left] = max(cards[left] - lead[left + 1], cards[right] - lead[left]);
        }
    }

    // The scores add up to the total, and differ by the lead.
    long long total = accumulate(cards.begin(), cards.end(), 0LL);
    cout << (total + lead[0]) / 2 << '\n';
}
