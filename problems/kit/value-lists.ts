/** Lists of positive values, and ranges of their positions, which count from 1. */
import type { Random } from '../../judge/base/random.ts';
import { sum, times } from '../../judge/base/sequences.ts';
import { counted, numeral } from '../../judge/base/text.ts';

/** The usual limits of a contest problem: on the length of a list, and on a value. */
export const MOST = 200_000;
export const LARGEST = 1e9;

/** Both ends are included. */
export interface Range {
  a: number;
  b: number;
}

export const anyValues = (random: Random, n: number, most = LARGEST): number[] =>
  times(n, () => random.int(1, most));

export const ascending = (values: number[]): number[] => [...Float64Array.from(values).sort()];

export const everyRange = (n: number): Range[] =>
  times(n, (before) =>
    times(n - before, (more) => ({ a: before + 1, b: before + 1 + more })),
  ).flat();

export function anyRange(random: Random, n: number): Range {
  const [one, other] = [random.int(1, n), random.int(1, n)];
  return { a: Math.min(one, other), b: Math.max(one, other) };
}

/** It covers at least four fifths of the list. */
export function longRange(random: Random, n: number): Range {
  const most = Math.ceil(n / 10);
  return { a: random.int(1, most), b: n + 1 - random.int(1, most) };
}

/** Such as "positions 2 to 5". */
export const showRange = ({ a, b }: Range): string =>
  a === b ? `position ${numeral(a)} alone` : `positions ${numeral(a)} to ${numeral(b)}`;

/** Such as "4 + 1 = 5". Of many values it gives only their number. */
export function showSum(values: number[], total: number | bigint = sum(values)): string {
  const shown = total.toLocaleString('en');
  if (values.length === 1) return shown;
  return values.length <= 6
    ? `${values.map(numeral).join(' + ')} = ${shown}`
    : `${counted(values.length, 'value')}, whose sum is ${shown}`;
}
