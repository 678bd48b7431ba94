/**
 * Binary heaps that break ties exactly as @datastructures-js/heap does, since a solution's answer
 * can depend on that. Calls are costly in gas, so the loops make none but to the comparator.
 */

export type Compare<T> = (a: T, b: T) => number;

function swap(items: unknown[], i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

export class Heap<T = unknown> {
  back: T | null = null;

  constructor(
    /** Above zero if `a` belongs behind `b`. */
    readonly compare: Compare<T>,
    /** In heap order, with the front first. */
    public items: T[] = [],
  ) {
    this.fix();
  }

  fix(): void {
    const { items, compare } = this;
    for (let at = (items.length >> 1) - 1; at >= 0; at--) this.sink(items[at], at);
    this.back = null;
    for (let at = items.length >> 1; at < items.length; at++)
      if (this.back === null || compare(items[at], this.back) > 0) this.back = items[at];
  }

  add(item: T): void {
    const { items, compare, back } = this;
    if (back === null || compare(item, back) > 0) this.back = item;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!(compare(items[parent], item) > 0)) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  take(): T | null {
    const { items } = this;
    if (items.length === 0) return null;
    const front = items[0];
    const last = items.pop()!;
    if (items.length > 0) this.sink(last, 0);
    if (front === this.back) this.back = items.length > 0 ? items[0] : null;
    return front;
  }

  /** Puts `item` at `at`, or as far below as it belongs. */
  protected sink(item: T, at: number): void {
    const { items, compare } = this;
    const last = items.length - 1;
    for (let child; (child = at + at + 1) <= last; at = child) {
      if (child < last && compare(items[child], items[child + 1]) > 0) child++;
      if (!(compare(item, items[child]) > 0)) break;
      items[at] = items[child];
    }
    items[at] = item;
  }

  /** A heapsort of a copy. Each round goes down to a leaf, as the package's does, which moves ties. */
  sorted(): T[] {
    const { compare } = this;
    const items = this.items.slice();
    for (let end = items.length - 1; end > 0; end--) {
      swap(items, 0, end);
      for (let at = 0, child; (child = at + at + 1) < end; at = child) {
        if (child + 1 < end && compare(items[child + 1], items[child]) <= 0) child++;
        if (compare(items[at], items[child]) > 0) swap(items, at, child);
      }
    }
    return items.reverse();
  }
}

/** What version 5 hands out. */
export interface Entry {
  priority: number;
  element: unknown;
}

/** The same steps with the comparison written in, as no function of the user's is involved. */
export class EntryHeap extends Heap<Entry> {
  /** `sign` is 1 for the least priority first, and -1 for the greatest. */
  constructor(private readonly sign: number) {
    super((a, b) => (sign * a.priority < sign * b.priority ? -1 : 1));
  }

  override add(item: Entry): void {
    const { items, sign, back } = this;
    const key = sign * item.priority;
    if (back === null || !(key < sign * back.priority)) this.back = item;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (sign * items[parent].priority < key) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  protected override sink(item: Entry, at: number): void {
    const { items, sign } = this;
    const key = sign * item.priority;
    const last = items.length - 1;
    for (let child; (child = at + at + 1) <= last; at = child) {
      if (child < last && !(sign * items[child].priority < sign * items[child + 1].priority))
        child++;
      if (key < sign * (items[at] = items[child]).priority) break;
    }
    items[at] = item;
  }
}
