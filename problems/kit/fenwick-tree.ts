/** Sums over a changing list, whose positions count from 1 and whose items start as 0. */
export interface FenwickTree {
  add(position: number, amount: number): void;
  /** Of the first `count` items. */
  prefix(count: number): number;
  /** The most items from the start whose sum is at most `total`. None may be negative. */
  longestWithin(total: number): number;
}

export function fenwickTree(size: number): FenwickTree {
  const sums = new Float64Array(size + 1);
  return {
    add(position, amount) {
      for (let at = position; at <= size; at += at & -at) sums[at] += amount;
    },
    prefix(count) {
      let total = 0;
      for (let at = count; at > 0; at -= at & -at) total += sums[at];
      return total;
    },
    longestWithin(total) {
      let [count, left] = [0, total];
      for (let step = 2 ** (31 - Math.clz32(size)); step > 0; step >>= 1)
        if (count + step <= size && sums[count + step] <= left) left -= sums[(count += step)];
      return count;
    },
  };
}
