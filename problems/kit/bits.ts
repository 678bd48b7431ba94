/** For problems on the bits of a number. */
import type { Random } from '../../judge/base/random.ts';
import { indices, sum } from '../../judge/base/sequences.ts';
import type { GridScene } from '../../judge/problem/scene.ts';

export const MAX_UNSIGNED = 2 ** 32 - 1;
export const MAX_SIGNED = 2 ** 31 - 1;

/** The lowest `count` bits, highest first. A negative number is in two's complement. */
export const binary = (value: number, count = 32): string =>
  (value >>> 0).toString(2).padStart(32, '0').slice(-count);

/** Where the 1s stand, from the highest down. The lowest bit is 0. */
export const onesOf = (value: number): number[] =>
  [...binary(value)].flatMap((bit, at) => (bit === '1' ? [31 - at] : []));

export const countOnes = (value: number): number => value.toString(2).replaceAll('0', '').length;

/** How many bits to draw of numbers up to `most`. */
export const roomFor = (most: number): number =>
  [4, 8, 16].find((count) => most < 2 ** count) ?? 32;

/** A row of bits with its 1s picked out. All 32 take two rows. `ringed` counts from the lowest. */
export const bitsScene = (value: number, count: number, ringed: number[] = []): GridScene => ({
  kind: 'grid',
  width: Math.min(count, 16),
  cells: [...binary(value, count)].map((text) => ({
    text,
    tone: text === '1' ? 'accent' : 'open',
  })),
  marked: ringed.map((bit) => count - 1 - bit),
});

/** Any number of the lowest `count` bits are set, so sparse and dense values are as common as any. */
export const randomBits = (random: Random, count: number): number =>
  sum(
    random
      .shuffle(indices(count))
      .slice(0, random.int(1, count))
      .map((bit) => 2 ** bit),
  );

/** For reduction: the value with its bits moved down, or with one of its 1s cleared. */
export const fewerBits = (value: number): [number][] =>
  value === 0 ? [] : [[value >>> 1], ...onesOf(value).map((bit): [number] => [value - 2 ** bit])];
