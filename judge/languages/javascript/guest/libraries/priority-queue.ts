/**
 * The priority queues of @datastructures-js. Versions 5 and 6 share their class names but not their
 * calls, so each queue behaves as the version that its own calls show.
 */
import { listAs } from '../items.ts';
import { type Compare, type Entry, EntryHeap, Heap } from './heaps.ts';
import { packaged } from './library.ts';

type Key = (item: unknown) => number;
type Test = (item: unknown) => unknown;
type Options = Key | Compare<unknown> | { compare?: Compare<unknown>; priority?: Key } | null;

let numbersAreEntries = false;

/**
 * A queue of bare numbers fits both versions: 6 hands out the number, and 5 an entry whose element
 * and priority are that number. Once there is such a queue, a number can be read as that entry.
 */
function letNumbersBeEntries(): void {
  numbersAreEntries = true;
  const field = {
    get(this: number) {
      return +this;
    },
    configurable: true,
  };
  Object.defineProperties(Number.prototype, { element: field, priority: field });
}

function byKey(sign: number, key?: Key | null): Compare<unknown> {
  if (sign > 0) return key ? (a, b) => (key(a) <= key(b) ? -1 : 1) : (a, b) => (a! <= b! ? -1 : 1);
  return key ? (a, b) => (key(a) < key(b) ? 1 : -1) : (a, b) => (a! < b! ? 1 : -1);
}

/** Fields start with an underscore, as the package's do, to keep clear of a subclass's. */
class PriorityQueue {
  _heap!: Heap;
  /** Only in version 5, where it gives the priority of an element that comes without one. */
  _priority: Key | null = null;
  /** The sign of a queue made with no arguments, which a separate priority would make version 5. */
  _undecided = 0;

  /** `sign` is 1 or -1 for the subclasses, whose function gives a key and compares nothing. */
  constructor(options?: Options, values?: unknown[], sign = 0) {
    const items = Array.isArray(values) ? values : [];
    const compare = typeof options === 'function' ? options : options?.compare;
    if (sign && (!options || options === compare)) {
      this._heap = new Heap(byKey(sign, options as Key), items);
      if (!options && !values) this._undecided = sign;
    } else if (typeof compare === 'function') this._heap = new Heap(compare, items);
    else if (sign) becomeVersion5(this, sign, (options as { priority?: Key }).priority);
    else throw new Error('PriorityQueue constructor expects a compare function');
  }

  static fromArray(values: unknown[], options?: Options): PriorityQueue {
    return new this(options, values);
  }

  static from(entries: [unknown, number][]): PriorityQueue {
    const queue = new this({});
    entries.forEach(([element, priority]) => queue.enqueue(element, priority));
    return queue;
  }

  enqueue(element: unknown, priority?: number): this {
    if (this._undecided) {
      if (priority !== undefined) becomeVersion5(this, this._undecided);
      else if (!numbersAreEntries && typeof element === 'number') letNumbersBeEntries();
    }
    if (this._priority === null) this._heap.add(element);
    else {
      if (priority === undefined) priority = this._priority(element);
      if (priority !== priority) throw new Error('.enqueue expects a numeric priority');
      this._heap.add({ priority: +priority, element });
    }
    return this;
  }

  push(element: unknown): this {
    // Only version 6 has `push`.
    this._undecided = 0;
    return this.enqueue(element);
  }

  dequeue(): unknown {
    return this._heap.take();
  }

  pop(): unknown {
    return this.dequeue();
  }

  front(): unknown {
    const { items } = this._heap;
    return items.length > 0 ? items[0] : null;
  }

  back(): unknown {
    return this._heap.back;
  }

  size(): number {
    return this._heap.items.length;
  }

  isEmpty(): boolean {
    return this._heap.items.length === 0;
  }

  toArray(): unknown[] {
    return this._heap.sorted();
  }

  clear(): void {
    this._heap.items = [];
    this._heap.back = null;
  }

  fix(): this {
    this._heap.fix();
    return this;
  }

  remove(test: Test): unknown[] {
    const [removed, kept]: unknown[][] = [[], []];
    for (const item of this) (test(item) ? removed : kept).push(item);
    for (const item of kept) this._heap.add(item);
    return removed;
  }

  /** The package takes items out and puts them back, which reorders ties. */
  contains(test: Test): boolean {
    const taken = [];
    let found = false;
    while (!found && !this.isEmpty()) {
      taken.push(this._heap.take());
      found = !!test(taken[taken.length - 1]);
    }
    for (const item of taken) this._heap.add(item);
    return found;
  }

  /** Iterating empties the queue. */
  *[Symbol.iterator](): Iterator<unknown> {
    for (let left = this.size(); left > 0; left--) yield this._heap.take();
  }
}

function becomeVersion5(queue: PriorityQueue, sign: number, priority: Key = Number): void {
  const earlier = queue._heap?.items ?? [];
  const heap: Heap<Entry> = new EntryHeap(sign);
  for (const element of earlier) heap.add({ priority: priority(element), element });
  Object.assign(queue, { _heap: heap, _priority: priority, _undecided: 0 });
}

class MinPriorityQueue extends PriorityQueue {
  constructor(options?: Options, values?: unknown[]) {
    super(options, values, 1);
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(options?: Options, values?: unknown[]) {
    super(options, values, -1);
  }
}

// `toArray` would sort, and so call the user's comparator.
listAs(PriorityQueue.prototype, (queue) => queue._heap.items);

export default packaged(
  { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
  '@datastructures-js/priority-queue',
);
