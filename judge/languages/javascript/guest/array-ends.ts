export type Rotate = (array: unknown[], length: number, by: number) => 1 | undefined;

/** Below this length the built-in costs less than a call to the host. */
const LONG = 16;

/**
 * QuickJS moves items one at a time in `shift` and `unshift`, which is tens of times slower than
 * V8 and would sink an ordinary queue or deque. These do the same with one block move.
 */
export function speedUpArrayEnds(prototype: unknown[], rotate: Rotate): void {
  const { shift, unshift, pop, push } = prototype;
  const { isArray } = Array;
  const { isExtensible } = Object;
  const { apply } = Reflect;

  const faster = {
    shift(this: unknown[]): unknown {
      const { length } = this;
      const rotated =
        length > LONG && isArray(this) && isExtensible(this) && rotate(this, length, -1);
      return apply(rotated ? pop : shift, this, []);
    },

    unshift(this: unknown[], ...items: unknown[]): number {
      const { length } = this;
      // Rotating by nothing only asks whether the array is dense.
      const isDense =
        length > LONG && isArray(this) && isExtensible(this) && rotate(this, length, 0);
      if (!isDense) return apply(unshift, this, items);
      const longer: number = apply(push, this, items);
      rotate(this, longer, items.length);
      return longer;
    },
  };
  Object.assign(prototype, faster);
}
