# Fenwick tree over positions 1 to n.
class Fenwick:
    def __init__(self, n):
        self.tree = [0] * (n + 1)

    def add(self, at, delta):
        tree = self.tree
        while at < len(tree):
            tree[at] += delta
            at += at & -at

    def prefix(self, at):
        total = 0
        while at > 0:
            total += self.tree[at]
            at -= at & -at
        return total

    # Both ends count.
    def range(self, first, last):
        return self.prefix(last) - self.prefix(first - 1)
