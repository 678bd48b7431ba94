/** A comparator such as `a > b` is no true order, so what it gives depends on how it is asked. */
import { replaceMethods } from './replace.ts';
import { timSort } from './timsort.ts';
import type { Compare } from './timsort-merge.ts';

type List = unknown[];

const { sort, toSorted, toSpliced } = Array.prototype;
const copyOf = (list: List): List => toSpliced.call(list, 0, 0);

/** The comparator never sees `undefined`, which goes last. */
function sorted(list: List, compare: Compare<unknown>): List {
  const all = copyOf(list);
  const items = all.includes(undefined) ? all.filter((item) => item !== undefined) : all;
  timSort(items, compare);
  while (items.length < all.length) items.push(undefined);
  return items;
}

const arrays = {
  sort(this: List, compare?: Compare<unknown>): List {
    if (typeof compare !== 'function') return sort.call(this, compare);
    const items = sorted(this, compare);
    const { length } = items;
    let filled = length;
    if (items[length - 1] === undefined)
      for (let i = 0; i < length; i++) if (!(i in this)) filled--;
    for (let i = 0; i < filled; i++) this[i] = items[i];
    for (let i = filled; i < length; i++) delete this[i];
    return this;
  },

  toSorted(this: List, compare?: Compare<unknown>): List {
    return typeof compare === 'function' ? sorted(this, compare) : toSorted.call(this, compare);
  },
};

/** V8 gives typed arrays a plain merge sort. Both lists start with the same items. */
function mergeSort(
  from: List,
  into: List,
  start: number,
  end: number,
  compare: Compare<unknown>,
): void {
  const middle = (start + end) >> 1;
  if (middle - start > 1) mergeSort(into, from, start, middle, compare);
  if (end - middle > 1) mergeSort(into, from, middle, end, compare);
  let left = start;
  let right = middle;
  while (left < middle && right < end)
    into[start++] = +compare(from[left], from[right]) > 0 ? from[right++] : from[left++];
  while (left < middle) into[start++] = from[left++];
  while (right < end) into[start++] = from[right++];
}

const typedPrototype: Int32Array = Object.getPrototypeOf(Int32Array.prototype);
const { sort: sortTyped, slice: sliceTyped } = typedPrototype;

const typedArrays = {
  sort(this: Int32Array, compare?: Compare<unknown>): Int32Array {
    if (typeof compare !== 'function') return sortTyped.call(this, compare);
    const items = copyOf(this as never);
    mergeSort(copyOf(items), items, 0, items.length, compare);
    this.set(items as number[]);
    return this;
  },

  toSorted(this: Int32Array, compare?: Compare<unknown>): Int32Array {
    return typedArrays.sort.call(sliceTyped.call(this), compare);
  },
};

export default replaceMethods([Array.prototype, arrays], [typedPrototype, typedArrays]);
