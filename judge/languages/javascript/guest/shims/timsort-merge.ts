export type Compare<T> = (a: T, b: T) => number;

export interface Sorting<T> {
  list: T[];
  compare: Compare<T>;
  /** How many times in a row one run must win before the merge starts to gallop. */
  patience: number;
}

/** Galloping goes on while it skips this many items at a time. */
const GOOD_GALLOP = 7;

/** Merges the neighbouring runs that meet at `middle`. Items that are in place already stay out of it. */
export function mergeRuns<T>(
  sorting: Sorting<T>,
  start: number,
  middle: number,
  end: number,
): void {
  const { list, compare } = sorting;
  start = gallop(compare, list[middle], true, list, start, middle, start);
  if (start === middle) return;
  end = gallop(compare, list[middle - 1], false, list, middle, end, end - 1);
  if (end === middle) return;
  (middle - start <= end - middle ? mergeUp : mergeDown)(sorting, start, middle, end);
}

/** Where `key` belongs between `start` and `end`, found in doubling steps from `hint`. */
function gallop<T>(
  compare: Compare<T>,
  key: T,
  afterEquals: boolean,
  list: T[],
  start: number,
  end: number,
  hint: number,
): number {
  const goesAfter = afterEquals
    ? (at: number) => !(+compare(key, list[at]) < 0)
    : (at: number) => +compare(list[at], key) < 0;
  let low = hint + 1;
  let high = hint;
  let step = 1;
  if (goesAfter(hint)) {
    for (; hint + step < end && goesAfter(hint + step); step += step + 1) low = hint + step + 1;
    high = hint + step < end ? hint + step : end;
  } else {
    for (; hint - step >= start && !goesAfter(hint - step); step += step + 1) high = hint - step;
    low = hint - step >= start ? hint - step + 1 : start;
  }
  while (low < high) {
    const middle = (low + high) >> 1;
    if (goesAfter(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Fills from the start, with the left run set aside. That run's last item is known to come last. */
function mergeUp<T>(sorting: Sorting<T>, start: number, middle: number, end: number): void {
  const { list, compare } = sorting;
  const aside = list.slice(start, middle);
  const last = aside.length - 1;
  let { patience } = sorting;
  let left = 0;
  let right = middle;
  let to = start;
  list[to++] = list[right++];

  merging: while (right < end && left < last) {
    // Above zero while the right run wins, and below while the left does.
    for (let streak = 0; ;) {
      if (+compare(list[right], aside[left]) < 0) {
        list[to++] = list[right];
        if (++right === end) break merging;
        if (streak < 0) streak = 0;
        if (++streak >= patience) break;
      } else {
        list[to++] = aside[left];
        if (++left === last) break merging;
        if (streak > 0) streak = 0;
        if (-(--streak) >= patience) break;
      }
    }
    patience++;
    for (let skipped = GOOD_GALLOP; skipped >= GOOD_GALLOP;) {
      if (patience > 1) patience--;
      sorting.patience = patience;
      const leftStop = gallop(compare, list[right], true, aside, left, last + 1, left);
      skipped = leftStop - left;
      while (left < leftStop) list[to++] = aside[left++];
      if (left >= last) break merging;
      list[to++] = list[right++];
      if (right === end) break merging;

      const rightStop = gallop(compare, aside[left], false, list, right, end, right);
      if (rightStop - right > skipped) skipped = rightStop - right;
      while (right < rightStop) list[to++] = list[right++];
      if (right === end) break merging;
      list[to++] = aside[left++];
      if (left === last) break merging;
    }
    sorting.patience = ++patience;
  }
  list.copyWithin(to, right, end);
  for (to += end - right; left <= last;) list[to++] = aside[left++];
}

/** The mirror image: fills from the end, with the right run set aside. */
function mergeDown<T>(sorting: Sorting<T>, start: number, middle: number, end: number): void {
  const { list, compare } = sorting;
  const aside = list.slice(middle, end);
  let { patience } = sorting;
  let left = middle - 1;
  let right = aside.length - 1;
  let to = end - 1;
  list[to--] = list[left--];

  merging: while (left >= start && right > 0) {
    for (let streak = 0; ;) {
      if (+compare(aside[right], list[left]) < 0) {
        list[to--] = list[left];
        if (--left < start) break merging;
        if (streak < 0) streak = 0;
        if (++streak >= patience) break;
      } else {
        list[to--] = aside[right];
        if (--right === 0) break merging;
        if (streak > 0) streak = 0;
        if (-(--streak) >= patience) break;
      }
    }
    patience++;
    for (let skipped = GOOD_GALLOP; skipped >= GOOD_GALLOP;) {
      if (patience > 1) patience--;
      sorting.patience = patience;
      const leftStop = gallop(compare, aside[right], true, list, start, left + 1, left);
      skipped = left + 1 - leftStop;
      while (left >= leftStop) list[to--] = list[left--];
      if (left < start) break merging;
      list[to--] = aside[right--];
      if (right === 0) break merging;

      const rightStop = gallop(compare, list[left], false, aside, 0, right + 1, right);
      if (right + 1 - rightStop > skipped) skipped = right + 1 - rightStop;
      while (right >= rightStop) list[to--] = aside[right--];
      if (right <= 0) break merging;
      list[to--] = list[left--];
      if (left < start) break merging;
    }
    sorting.patience = ++patience;
  }
  list.copyWithin(start + right + 1, start, left + 1);
  for (; right >= 0; right--) list[start + right] = aside[right];
}
