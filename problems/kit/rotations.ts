/** For problems on a rising list that has been rotated. */
import type { Random } from '../../judge/base/random.ts';
import { indices } from '../../judge/base/sequences.ts';
import { int, list, type Shape } from '../../judge/problem/shapes/shape.ts';

export const MAX_LENGTH = 5000;

export const rotatedList = (reach: number): Shape =>
  list(int(-reach, reach), [1, MAX_LENGTH], { distinct: true });

export const ROTATION_RULE = '`nums` is a rising list that has been rotated, perhaps by 0 places.';

/** Read round in a circle, such a list falls only once. */
export function findSecondFall(nums: number[]): string | undefined {
  const next = (at: number): number => (at + 1) % nums.length;
  const [first, second] = indices(nums.length).filter((at) => nums[at] > nums[next(at)]);
  if (second === undefined) return undefined;
  return `nums[${first}] is above nums[${next(first)}], and nums[${second}] is above nums[${next(second)}]`;
}

export const indexOfLeast = (nums: number[]): number => nums.indexOf(Math.min(...nums));

/** The same order in the smallest numbers, for a problem's `smaller`. */
export function ranks(values: number[]): number[] {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const rankOf = new Map(sorted.map((value, rank) => [value, rank]));
  return values.map((value) => rankOf.get(value)!);
}

/** Rotates a rising list so that its first item lands at index `least`. */
export const rotated = (sorted: number[], least: number): number[] =>
  sorted.map((_, at) => sorted[(at - least + sorted.length) % sorted.length]);

/** Different values from `low` to `high`, in rising order. */
export function rising(random: Random, length: number, low: number, high: number): number[] {
  const values = new Set<number>();
  while (values.size < length) values.add(random.int(low, high));
  return [...values].sort((a, b) => a - b);
}

/** Close values that may be all negative, all positive or either, in any rotation. */
export function anyRotation(random: Random, length: number): number[] {
  const low = random.int(-3 * length - 2, length + 2);
  return rotated(rising(random, length, low, low + 2 * length + 1), random.int(0, length - 1));
}

/** Where the least value is easiest to miss: at the ends, and around the middle. */
export const awkwardPlaces = (length: number): number[] => [
  0,
  1,
  (length >> 1) - 1,
  length >> 1,
  length - 1,
];
