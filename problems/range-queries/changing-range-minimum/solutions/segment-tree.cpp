#include <bits/stdc++.h>
using namespace std;

// Node 1 covers positions 1 to n. The halves of a node are 2 * node and 2 * node + 1.
vector<int> least;

void build(int node, int first, int last) {
    if (first == last) {
        cin >> least[node];
        return;
    }
    int middle = (first + last) / 2;
    build(2 * node, first, middle);
    build(2 * node + 1, middle + 1, last);
    least[node] = min(least[2 * node], least[2 * node + 1]);
}

void setValue(int node, int first, int last, int position, int value) {
    if (first == last) {
        least[node] = value;
        return;
    }
    int middle = (first + last) / 2;
    if (position <= middle) setValue(2 * node, first, middle, position, value);
    else setValue(2 * node + 1, middle + 1, last, position, value);
    least[node] = min(least[2 * node], least[2 * node + 1]);
}

int leastIn(int node, int first, int last, int a, int b) {
    if (b < first || last < a) return INT_MAX;
    if (a <= first && last <= b) return least[node];
    int middle = (first + last) / 2;
    int left = leastIn(2 * node, first, middle, a, b);
    return min(left, leastIn(2 * node + 1, middle + 1, last, a, b));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    least.resize(4 * n);
    build(1, 1, n);

    for (int i = 0; i < q; i++) {
        int kind, a, b;
        cin >> kind >> a >> b;
        if (kind == 1) setValue(1, 1, n, a, b);
        else cout << leastIn(1, 1, n, a, b) << '\n';
    }
}
