/** For problems whose first argument is `intervals`, a list of `[start, end]`. */
import type { Json } from '../../judge/base/json.ts';
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { numeral } from '../../judge/base/text.ts';
import { findItem, ruleOut } from '../../judge/problem/rules.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { type Marks, pictureOf } from '../../judge/problem/shapes/picture.ts';
import { int, list, type Range, tuple, type TupleShape } from '../../judge/problem/shapes/shape.ts';

export type Interval = number[];

type Args = [intervals: Interval[], ...rest: Json[]];

export const intervalShape = (min?: number, max?: number): TupleShape =>
  tuple({ start: int(min, max), end: int(min, max) });

export const noneBackwards = ruleOut<Args>('Each interval has `start ≤ end`.', (intervals) =>
  findItem('intervals', intervals, ([start, end]) => start > end),
);

export const eachHasLength = ruleOut<Args>('Each interval has `start < end`.', (intervals) =>
  findItem('intervals', intervals, ([start, end]) => start >= end),
);

const rising = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);

/** For reduction: the same pattern of ends on the least numbers, unless it is on them already. */
export function* squeezed(intervals: Interval[]): Generator<Interval[]> {
  const ends = rising(new Set(intervals.flat()));
  if (ends.every((end, rank) => end === rank)) return;
  const rankOf = new Map(ends.map((end, rank) => [end, rank]));
  yield intervals.map((interval) => interval.map((end) => rankOf.get(end)!));
}

/** The `smaller` of a problem that has no other argument. */
export const squeezedArgs = (intervals: Interval[]): [Interval[]][] =>
  [...squeezed(intervals)].map((simpler) => [simpler]);

/** From left to right. Intervals that touch are joined. */
export function union(intervals: Interval[]): Interval[] {
  const [starts, ends] = [0, 1].map((side) => rising(intervals.map((interval) => interval[side])));
  const pieces: Interval[] = [];
  let first = 0;
  for (const [i, end] of ends.entries()) {
    // There is a gap just where as many have ended as have started.
    if (starts[i + 1] <= end) continue;
    pieces.push([starts[first], end]);
    first = i + 1;
  }
  return pieces;
}

/** The first time when the most are under way, and their indices. One that ends then is over. */
export function busiest(intervals: Interval[]): { time: number; underWay: number[] } {
  const changes = new Map<number, number>();
  for (const [start, end] of intervals) {
    changes.set(start, (changes.get(start) ?? 0) + 1);
    changes.set(end, (changes.get(end) ?? 0) - 1);
  }
  let [count, most, time] = [0, 0, 0];
  for (const now of rising(changes.keys())) {
    count += changes.get(now)!;
    if (count > most) [most, time] = [count, now];
  }
  return { time, underWay: indicesWhere(intervals, ([start, end]) => start <= time && time < end) };
}

export const indicesWhere = (
  intervals: Interval[],
  holds: (interval: Interval) => boolean,
): number[] => [...intervals.keys()].filter((at) => holds(intervals[at]));

/** The indices of those that have a point in common with `[from, to]`. */
export const meeting = (intervals: Interval[], [from, to]: Interval): number[] =>
  indicesWhere(intervals, ([start, end]) => start <= to && from <= end);

export const show = (value: Json): string => JSON.stringify(value);

const MOST_NAMED = 5;

/** Such as `[1,2], [4,6] and [7,9]`. Of a long list, only the first are named. */
export function showSome(items: Json[]): string {
  const names = items.slice(0, MOST_NAMED).map(show);
  if (items.length > MOST_NAMED) names.push(`${numeral(items.length - MOST_NAMED)} more`);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join();
}

/** Nothing if there are too many to draw. */
export const intervalsScene = (intervals: Interval[], marks?: Marks): Scene | undefined =>
  pictureOf(list(intervalShape()), intervals, 'intervals', marks);

/** Anywhere `within` a range, each with a length in `lengths`. */
export const strewn = (
  random: Random,
  count: number,
  [min, max]: Range,
  lengths: Range,
): Interval[] =>
  times(count, () => {
    const length = random.int(lengths[0], Math.min(lengths[1], max - min));
    const start = random.int(min, max - length);
    return [start, start + length];
  });

/** One after another, from `first` on. */
export function inARow(
  random: Random,
  count: number,
  lengths: Range,
  gaps: Range,
  first = 0,
): Interval[] {
  let next = first;
  return times(count, () => {
    const interval = [next, next + random.int(...lengths)];
    next = interval[1] + random.int(...gaps);
    return interval;
  });
}

/** Each lies within the one before, and the first fills the range. */
export const nested = (count: number, [min, max]: Range): Interval[] =>
  times(count, (i) => [min + i, max - i]);

/** For steering: how many there are, and whether some touch, start together, or nest. */
export function patternOf(intervals: Interval[]): Json {
  const somePair = (holds: (a: Interval, b: Interval) => boolean): boolean =>
    intervals.some((a) => intervals.some((b) => a !== b && holds(a, b)));
  return [
    intervals.length,
    somePair((a, b) => a[1] === b[0]),
    somePair((a, b) => a[0] === b[0]),
    somePair((a, b) => a[0] < b[0] && b[1] < a[1]),
  ];
}
