/** Sizes, positions and ranges at which a tree, a list of blocks or a cache goes wrong. Chance seldom gives them. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { Range } from './value-lists.ts';

/** Lengths that just fill a tree, or a whole number of blocks of a usual size. */
export const FULL_SIZES = [32, 64, 100, 128, 256, 511, 512, 896, 900, 1024, 2000, 4096];

/** The positions on both sides of where a list of `n` is usually cut, and its ends. */
export function seams(n: number): number[] {
  const powers = times(31 - Math.clz32(n), (less) => 2 ** (less + 1));
  const blocks = [Math.floor(Math.sqrt(n)), 450, 512, 1000];
  const cuts = [1, ...powers, ...blocks.flatMap((size) => [size, n - (n % size)]), n >> 1, n - 1];
  return [...new Set(cuts.flatMap((cut) => [cut, cut + 1]))].filter((k) => k >= 1 && k <= n);
}

/** The ranges from position `k` to each end, and that of `k` alone. */
export const rangesAt = (k: number, n: number): Range[] => [
  { a: 1, b: k },
  { a: k, b: n },
  { a: k, b: k },
];

const BASES = [
  ...[31, 100, 1000, 1e4, 1e5, 1e5 + 1, 1e6, 1e6 + 3],
  ...[8, 10, 15, 16, 17, 18, 19, 20].map((bits) => 2 ** bits),
];

/** Ranges within 1 to `n`, in pairs that begin apart but get one key when their ends are joined or packed. */
export function lookAlikeRanges(random: Random, n: number): Range[] {
  const joined = [
    [1, 213, 12, 13],
    [2, 345, 23, 45],
    [3, 211, 13, 21],
  ];
  // Packing with OR or XOR collides only where adding 1 does not carry, so both parities are tried.
  const packed = BASES.flatMap((base) => {
    const [a, b] = [random.int(2, 9), random.int(12, 29)];
    return [0, 1].flatMap((odd) => [
      [a + odd, b + base, a + odd + 1, b],
      [a + base, b + base + odd, a, b + base + odd + 1],
    ]);
  });
  const wrapped = [2 ** 16, 2 ** 18, 2 ** 20, n, n + 1, n + 5, 1e6].map((base) => {
    const [a, more] = [random.int(2, 9), Math.ceil(2 ** 32 / base)];
    return [a, n, a + more, n - (more * base - 2 ** 32)];
  });
  return [...joined, ...packed, ...wrapped]
    .map(([a, b, c, d]) => [
      { a, b },
      { a: c, b: d },
    ])
    .filter((pair) => pair.every(({ a, b }) => a <= b && b <= n))
    .flat();
}
