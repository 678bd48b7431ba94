#include <bits/stdc++.h>
using namespace std;

// A node owes its children either an amount to add, or a value to take.
struct Node {
    long long sum = 0;
    long long owed = 0;
    bool isAssignment = false;
};

vector<Node> nodes;

void build(int node, int first, int last) {
    if (first == last) {
        cin >> nodes[node].sum;
        return;
    }
    int middle = (first + last) / 2;
    build(2 * node, first, middle);
    build(2 * node + 1, middle + 1, last);
    nodes[node].sum = nodes[2 * node].sum + nodes[2 * node + 1].sum;
}

void change(int node, int length, bool assigns, long long x) {
    // An assignment wipes out all that came before it.
    if (assigns) nodes[node] = {0, 0, true};
    nodes[node].sum += x * length;
    nodes[node].owed += x;
}

void pushDown(int node, int first, int middle, int last) {
    Node& parent = nodes[node];
    change(2 * node, middle - first + 1, parent.isAssignment, parent.owed);
    change(2 * node + 1, last - middle, parent.isAssignment, parent.owed);
    parent.owed = 0;
    parent.isAssignment = false;
}

void update(int node, int first, int last, int a, int b, bool assigns, int x) {
    if (a <= first && last <= b) {
        change(node, last - first + 1, assigns, x);
        return;
    }
    int middle = (first + last) / 2;
    pushDown(node, first, middle, last);
    if (a <= middle) update(2 * node, first, middle, a, b, assigns, x);
    if (b > middle) update(2 * node + 1, middle + 1, last, a, b, assigns, x);
    nodes[node].sum = nodes[2 * node].sum + nodes[2 * node + 1].sum;
}

long long sumOf(int node, int first, int last, int a, int b) {
    if (a <= first && last <= b) return nodes[node].sum;
    int middle = (first + last) / 2;
    pushDown(node, first, middle, last);
    if (b <= middle) return sumOf(2 * node, first, middle, a, b);
    if (a > middle) return sumOf(2 * node + 1, middle + 1, last, a, b);
    return sumOf(2 * node, first, middle, a, b) + sumOf(2 * node + 1, middle + 1, last, a, b);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, q;
    cin >> n >> q;
    nodes.resize(4 * n);
    build(1, 1, n);

    for (int i = 0; i < q; i++) {
        int kind, a, b, x;
        cin >> kind >> a >> b;
        if (kind == 3) {
            cout << sumOf(1, 1, n, a, b) << '\n';
        } else {
            cin >> x;
            update(1, 1, n, a, b, kind == 2, x);
        }
    }
}
