// Fenwick tree over positions 1 to n.
struct Fenwick {
    vector<long long> tree;

    explicit Fenwick(int n) : tree(n + 1) {}

    void add(int at, long long delta) {
        for (; at < (int)tree.size(); at += at & -at) tree[at] += delta;
    }

    long long prefix(int at) const {
        long long sum = 0;
        for (; at > 0; at -= at & -at) sum += tree[at];
        return sum;
    }

    // Both ends count.
    long long range(int from, int to) const { return prefix(to) - prefix(from - 1); }
};
