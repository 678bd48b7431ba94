/** Links that a program takes for one another, if it makes one key of their two ends carelessly. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { anyLinks } from './link-cases.ts';
import type { Link } from './links.ts';

const FACTORS = [
  1000,
  1024,
  1e4,
  2 ** 15,
  2 ** 16,
  1e5,
  1e5 + 1,
  1e5 + 5,
  2 ** 17,
  2e5,
  1e6,
  2 ** 20,
];

/** For each way to collide. Not every link bears on the answer. */
const PAIRS = 6;

/** What can be added to `a` and `b` and leave `a * factor + b` as it is: exactly, and in 32 bits. */
function shiftsFor(factor: number): number[][] {
  const wrap = Math.round(2 ** 32 / factor);
  return [
    [1, -factor],
    [wrap, 2 ** 32 - wrap * factor],
  ];
}

/** Their digits are the same, if the ends are joined with no separator: lower end first, or higher. */
function sameDigits(random: Random): Link[] {
  const [low, digit, high] = [random.int(10, 99), random.int(1, 9), random.int(1000, 9999)];
  return [
    { a: low, b: 1e4 * digit + high },
    { a: 10 * low + digit, b: high },
    { a: low, b: 10 * high + digit },
    { a: 100 * digit + low, b: high },
  ];
}

/** Some hundreds, for an `n` of 100,000 or more. Each has `a < b`, so they still collide once their ends are sorted. */
export function collidingLinks(random: Random, n: number): Link[] {
  const fits = ({ a, b }: Link) => a >= 1 && a < b && b <= n;
  const shifts = FACTORS.flatMap(shiftsFor).flatMap((shift) => [shift, shift.toReversed()]);
  const packed = shifts.flatMap(([toA, toB]) =>
    anyLinks(random, n, 1000)
      .map(({ a, b }) => [
        { a, b },
        { a: a + toA, b: b + toB },
      ])
      .filter((pair) => pair.every(fits))
      .slice(0, PAIRS),
  );
  return [...packed, ...times(PAIRS, () => sameDigits(random))].flat();
}
