// Fenwick tree over positions 1 to n. Sums are exact up to 2^53.
class Fenwick {
  tree;

  constructor(n) {
    this.tree = new Float64Array(n + 1);
  }

  add(at, delta) {
    for (; at < this.tree.length; at += at & -at) this.tree[at] += delta;
  }

  prefix(at) {
    let sum = 0;
    for (; at > 0; at -= at & -at) sum += this.tree[at];
    return sum;
  }

  // Both ends count.
  range(from, to) {
    return this.prefix(to) - this.prefix(from - 1);
  }
}
