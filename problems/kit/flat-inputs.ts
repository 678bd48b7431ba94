/** Parts for the cases of problems on one list or string. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';

/**
 * Six doubling sizes, from which a slow program's growth is read, and then those that stop it. A suite
 * runs in order of size, so the first of these must be smaller than any other case that would.
 */
export const growingSizes = (first: number, ...stops: number[]): number[] => [
  ...times(6, (i) => first * 2 ** i),
  ...stops,
];

export const anyInts = (random: Random, length: number, min: number, max: number): number[] =>
  times(length, () => random.int(min, max));

/** `first`, `first + 1` and so on. */
export const countingFrom = (first: number, length: number): number[] =>
  times(length, (i) => first + i);

export const shuffledText = (random: Random, text: string): string => random.shuffle(text).join('');

export const reversedText = (text: string): string => [...text].reverse().join('');

/** `count` different characters of `alphabet`. With few, repeats come by chance. */
export function fewOf(random: Random, alphabet: string, count: number): string {
  const chosen = new Set<string>();
  while (chosen.size < count) chosen.add(random.pick(alphabet));
  return [...chosen].join('');
}
