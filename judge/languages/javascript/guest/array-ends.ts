export type Rotate = (array: unknown[], length: number, by: number, from: number) => 1 | undefined;

/** Below this length the built-in costs less than a call to the host. */
const LONG = 16;
const LONG_TAIL = 200;

/**
 * QuickJS moves items one at a time in `shift`, `unshift` and `splice`, which is tens of times slower than
 * V8 and would sink an ordinary queue or deque. These do the same with one block move.
 */
export function speedUpArrayEnds(prototype: unknown[], rotate: Rotate): void {
  const { shift, unshift, splice, pop, push } = prototype;
  const { isArray } = Array;
  const { isInteger } = Number;
  const { isExtensible } = Object;
  const { apply } = Reflect;

  const faster = {
    shift(this: unknown[]): unknown {
      const { length } = this;
      const rotated =
        length > LONG && isArray(this) && isExtensible(this) && rotate(this, length, -1, 0);
      return apply(rotated ? pop : shift, this, []);
    },

    unshift(this: unknown[], ...items: unknown[]): number {
      const { length } = this;
      // Rotating by nothing only asks whether the array is dense.
      const isDense =
        length > LONG && isArray(this) && isExtensible(this) && rotate(this, length, 0, 0);
      if (!isDense) return apply(unshift, this, items);
      const longer: number = apply(push, this, items);
      rotate(this, longer, items.length, 0);
      return longer;
    },

    splice(this: unknown[], ...args: [start: number, count: number, ...items: unknown[]]): unknown {
      if (!(this.length > LONG_TAIL)) return apply(splice, this, args);
      const { length } = this;
      const [start, count] = [args[0], args[1]];
      const added = args.length - 2;
      const isPlain = isInteger(start) && isInteger(count) && start >= 0 && count >= 0;
      const isLong = isPlain && count !== added && length - start - count > LONG_TAIL;
      if (!(isLong && isArray(this) && isExtensible(this) && rotate(this, length, -count, start)))
        return apply(splice, this, args);
      // What is to go now lies at the end, where the built-in has nothing to move.
      args[0] = length - count;
      const removed = apply(splice, this, args);
      rotate(this, this.length, added, start);
      return removed;
    },
  };
  Object.assign(prototype, faster);
}
