#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, x;
    cin >> n >> x;
    vector<int> waiting(n);
    for (int& weight : waiting) cin >> weight;
    sort(waiting.begin(), waiting.end());

    int chairs = 0;
    while (!waiting.empty()) {
        int room = x - waiting.back();
        waiting.pop_back();
        // The search for the heaviest partner may pass everyone who is waiting.
        int partner = (int)waiting.size() - 1;
        while (partner >= 0 && waiting[partner] > room) partner--;
        if (partner >= 0) waiting.erase(waiting.begin() + partner);
        chairs++;
    }
    cout << chairs << '\n';
}
