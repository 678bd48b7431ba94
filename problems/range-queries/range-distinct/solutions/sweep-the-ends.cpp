#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;

    // A map is a balanced tree. Unlike a hash table, it has no bad case.
    map<int, int> latest;
    vector<int> previous(n + 1);
    for (int position = 1; position <= n; position++) {
        int value;
        cin >> value;
        previous[position] = latest[value];
        latest[value] = position;
    }

    vector<vector<pair<int, int>>> endingAt(n + 1);
    for (int id = 0; id < q; id++) {
        int a, b;
        cin >> a >> b;
        endingAt[b].push_back({a, id});
    }

    // A Fenwick tree, with a 1 at the latest copy of each value so far.
    vector<int> tree(n + 1);

    auto add = [&](int position, int amount) {
        for (int i = position; i <= n; i += i & -i) tree[i] += amount;
    };

    auto prefixSum = [&](int count) {
        int sum = 0;
        for (int i = count; i > 0; i -= i & -i) sum += tree[i];
        return sum;
    };

    vector<int> answers(q);
    for (int b = 1; b <= n; b++) {
        if (previous[b] > 0) add(previous[b], -1);
        add(b, 1);
        for (auto [a, id] : endingAt[b]) answers[id] = prefixSum(b) - prefixSum(a - 1);
    }
    for (int answer : answers) cout << answer << '\n';
}
