/**
 * TimSort, which asks a comparator the same questions as V8, in the same order. The only one is
 * whether the result is below zero. The unary plus refuses a BigInt, as V8 does.
 */
import { type Compare, mergeRuns, type Sorting } from './timsort-merge.ts';

const LONGEST_PADDED_RUN = 63;
const FIRST_PATIENCE = 7;

export function timSort<T>(list: T[], compare: Compare<T>): void {
  const { length } = list;
  if (length < 2) return;
  if (length <= LONGEST_PADDED_RUN)
    return extendRun(list, compare, 0, findRun(list, compare, 0), length);

  const sorting: Sorting<T> = { list, compare, patience: FIRST_PATIENCE };
  const shortest = shortestRun(length);
  /** Where each waiting run starts, and then where the last one ends. */
  const bounds = [0];
  /** Runs are counted from the last, which is 1. */
  const size = (run: number) =>
    bounds[bounds.length - run] - bounds[bounds.length - run - 1] || Infinity;

  function mergeSmallerPair(): void {
    const at = bounds.length - (size(3) < size(1) ? 3 : 2);
    mergeRuns(sorting, bounds[at - 1], bounds[at], bounds[at + 1]);
    bounds.splice(at, 1);
  }

  for (let start = 0; start < length; start = bounds[bounds.length - 1]) {
    const found = findRun(list, compare, start);
    const end = Math.max(found, Math.min(start + shortest, length));
    extendRun(list, compare, start, found, end);
    bounds.push(end);
    while (
      bounds.length > 2 &&
      (size(2) <= size(1) ||
        size(3) <= size(2) + size(1) ||
        (bounds.length > 4 && size(4) <= size(3) + size(2)))
    )
      mergeSmallerPair();
  }
  while (bounds.length > 2) mergeSmallerPair();
}

/** Makes the number of runs a power of two, or a little less. */
function shortestRun(length: number): number {
  while (length > LONGEST_PADDED_RUN + 1) length /= 2;
  return length === LONGEST_PADDED_RUN + 1 ? length / 2 : Math.ceil(length);
}

/** Where the run at `start` ends. A falling run is turned round. */
function findRun<T>(list: T[], compare: Compare<T>, start: number): number {
  const { length } = list;
  let end = start + 2;
  if (end > length) return length;
  const falls = +compare(list[start + 1], list[start]) < 0;
  while (end < length && +compare(list[end], list[end - 1]) < 0 === falls) end++;
  for (let low = start, high = end - 1; falls && low < high; low++, high--) {
    const item = list[low];
    list[low] = list[high];
    list[high] = item;
  }
  return end;
}

/** Binary insertion of the items from `next` to `end`. Built-in moves cost less than a loop's. */
function extendRun<T>(
  list: T[],
  compare: Compare<T>,
  start: number,
  next: number,
  end: number,
): void {
  for (; next < end; next++) {
    const item = list[next];
    let low = start;
    let high = next;
    do {
      const middle = (low + high) >> 1;
      if (+compare(item, list[middle]) < 0) high = middle;
      else low = middle + 1;
    } while (low < high);
    list.copyWithin(low + 1, low, next)[low] = item;
  }
}
