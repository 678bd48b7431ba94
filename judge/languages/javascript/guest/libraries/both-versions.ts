import * as version6 from '@datastructures-js/priority-queue';
import * as version5 from 'priority-queue-v5';
import { listAs } from '../items.ts';
import { type GuestLibrary, packaged } from './library.ts';

type Name = 'PriorityQueue' | 'MinPriorityQueue' | 'MaxPriorityQueue';
type Queue = Record<PropertyKey, (...args: unknown[]) => unknown>;
type QueueClass = (new (...args: unknown[]) => Queue) & Queue;

const READERS = ['front', 'back', 'dequeue', 'size', 'isEmpty', 'toArray', 'clear'];
const ONLY_IN_6 = ['remove', 'contains', 'fix', Symbol.iterator];

/**
 * Versions 5 and 6 share their class names but not their calls. Each class here forwards to a real
 * queue of the version that its calls show. `new MinPriorityQueue()` fits both, so it starts as
 * `preferred`, and becomes version 5 if it is given a separate priority while still empty.
 */
function bothVersions(name: Name, preferred: 5 | 6): unknown {
  const Old = version5[name] as unknown as QueueClass;
  const New = version6[name] as unknown as QueueClass;

  function open(options: unknown, values: unknown): Queue {
    if (typeof options === 'function' || values) return new New(options, values);
    if (!options) return preferred === 5 ? new Old() : new New();
    // Both versions take `{ compare }` to the same effect, and version 6 has more methods.
    const { compare } = options as { compare?: unknown };
    return compare
      ? new (version6.PriorityQueue as unknown as QueueClass)(compare)
      : new Old(options);
  }

  class Either {
    queue: Queue;
    undecided: boolean;

    constructor(options?: unknown, values?: unknown) {
      this.queue = open(options, values);
      this.undecided = !options && !values;
    }

    static fromArray(values: unknown[], options?: unknown): Either {
      return new this(options, values);
    }

    static from(entries: unknown[]): Either {
      return Object.assign(new this(), { queue: Old.from(entries), undecided: false });
    }

    enqueue(element: unknown, priority?: unknown): this {
      if (this.undecided && priority !== undefined) this.queue = new Old();
      this.undecided = false;
      this.queue.enqueue(element, priority);
      return this;
    }

    push(element: unknown): this {
      // Only version 6 has `push`.
      if (this.undecided) this.queue = new New();
      return this.enqueue(element);
    }

    pop(): unknown {
      return this.queue.dequeue();
    }
  }

  for (const method of [...READERS, ...ONLY_IN_6]) {
    Object.defineProperty(Either.prototype, method, {
      writable: true,
      configurable: true,
      value(this: Either, argument: unknown) {
        return this.queue[method](argument);
      },
    });
  }
  // In heap order, with the front first. `toArray` would sort, and so call the user's comparator.
  listAs(Either.prototype, ({ queue }) => (queue._heap as unknown as { _nodes: unknown[] })._nodes);
  return Object.defineProperty(Either, 'name', { value: name });
}

export const priorityQueues = (preferred: 5 | 6): GuestLibrary =>
  packaged(
    {
      PriorityQueue: bothVersions('PriorityQueue', preferred),
      MinPriorityQueue: bothVersions('MinPriorityQueue', preferred),
      MaxPriorityQueue: bothVersions('MaxPriorityQueue', preferred),
    },
    '@datastructures-js/priority-queue',
  );
