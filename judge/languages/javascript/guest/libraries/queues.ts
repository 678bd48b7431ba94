/** The Queue and Deque of @datastructures-js, whose own methods cost much gas by calling each other. */
import { listAs } from '../items.ts';
import { packaged } from './library.ts';

/** Taken items are dropped in batches of at least this many. */
const FEWEST_DROPPED = 32;

/** Fields start with an underscore, as the packages' do, to keep clear of a subclass's. */
class Queue {
  _elements: unknown[];
  _offset = 0;

  constructor(elements?: unknown[]) {
    this._elements = Array.isArray(elements) ? elements : [];
  }

  static fromArray(elements: unknown[]): Queue {
    return new Queue(elements);
  }

  enqueue(element: unknown): this {
    this._elements.push(element);
    return this;
  }

  push(element: unknown): this {
    return this.enqueue(element);
  }

  dequeue(): unknown {
    const elements = this._elements;
    const at = this._offset;
    if (at === elements.length) return null;
    if (at < FEWEST_DROPPED || at + at < elements.length) this._offset = at + 1;
    else {
      this._elements = elements.slice(at + 1);
      this._offset = 0;
    }
    return elements[at];
  }

  pop(): unknown {
    return this.dequeue();
  }

  front(): unknown {
    return this._offset < this._elements.length ? this._elements[this._offset] : null;
  }

  back(): unknown {
    const { length } = this._elements;
    return this._offset < length ? this._elements[length - 1] : null;
  }

  size(): number {
    return this._elements.length - this._offset;
  }

  isEmpty(): boolean {
    return this._elements.length === this._offset;
  }

  contains(wanted: unknown): boolean {
    if (typeof wanted !== 'function') return this._elements.indexOf(wanted, this._offset) >= 0;
    return this.toArray().some((element) => wanted(element));
  }

  toArray(): unknown[] {
    return this._elements.slice(this._offset);
  }

  clear(): void {
    this._elements = [];
    this._offset = 0;
  }

  clone(): Queue {
    return new Queue(this.toArray());
  }
}

/** Two stacks, back to back. One that runs out takes half of the other. */
class Deque {
  _front: unknown[] = [];
  _back: unknown[];

  constructor(elements?: unknown[]) {
    this._back = Array.isArray(elements) ? elements.slice() : [];
  }

  static fromArray(elements: unknown[]): Deque {
    return new Deque(elements);
  }

  pushFront(element: unknown): this {
    this._front.push(element);
    return this;
  }

  pushBack(element: unknown): this {
    this._back.push(element);
    return this;
  }

  popFront(): unknown {
    if (this._front.length === 0) {
      if (this._back.length < 2) return this._back.length === 0 ? null : this._back.pop();
      this._front = takeBottomHalf(this._back);
    }
    return this._front.pop();
  }

  popBack(): unknown {
    if (this._back.length === 0) {
      if (this._front.length < 2) return this._front.length === 0 ? null : this._front.pop();
      this._back = takeBottomHalf(this._front);
    }
    return this._back.pop();
  }

  front(): unknown {
    const near = this._front;
    return near.length > 0 ? near[near.length - 1] : this._back.length > 0 ? this._back[0] : null;
  }

  back(): unknown {
    const near = this._back;
    return near.length > 0 ? near[near.length - 1] : this._front.length > 0 ? this._front[0] : null;
  }

  size(): number {
    return this._front.length + this._back.length;
  }

  isEmpty(): boolean {
    return this._front.length + this._back.length === 0;
  }

  toArray(): unknown[] {
    return this._front.toReversed().concat(this._back);
  }

  clear(): void {
    this._front = [];
    this._back = [];
  }

  clone(): Deque {
    return new Deque(this.toArray());
  }
}

const takeBottomHalf = (stack: unknown[]): unknown[] =>
  stack.splice(0, (stack.length + 1) >> 1).reverse();

listAs(Queue.prototype, (queue) => queue.toArray());
listAs(Deque.prototype, (deque) => deque.toArray());

export default packaged({ Queue, Deque }, '@datastructures-js/queue', '@datastructures-js/deque');
