/** Words that a polynomial hash cannot tell apart, where it has one modulus of 32 bits or fewer and a usual base. */
import type { Random } from '../../judge/base/random.ts';
import { chunks, times } from '../../judge/base/sequences.ts';
import { LETTERS } from '../../judge/problem/shapes/shape.ts';
import { anyWord } from './words.ts';

export const USUAL_MODULI = [1e9 + 7, 1e9 + 9, 998_244_353, 972_663_749, 2 ** 31 - 1];

const USUAL_BASES = [
  26, 27, 28, 29, 31, 33, 37, 41, 43, 47, 53, 61, 67, 71, 97, 101, 113, 127, 128, 131, 137, 233,
  239, 256, 257, 263, 311, 313, 911, 1009, 9973, 10_007, 13_331, 100_003, 1_000_003, 911_382_323,
];

/** Enough for `cancelling` to succeed with each of them. */
const LENGTH = 448;

/** Each has a letter on either side, to be changed into. */
const INNER_LETTERS = LETTERS.slice(1, -1);

function powersOf(base: number, modulus: number, count: number): number[] {
  const powers = [1n];
  while (powers.length < count) powers.push((powers.at(-1)! * BigInt(base)) % BigInt(modulus));
  return powers.map(Number);
}

/**
 * Signs of -1, 0 or 1, not all 0, with which the weights add up to 0. This is the tree attack: the
 * gaps between sorted neighbours are half as many, but far smaller.
 */
function cancelling(weights: number[]): number[] {
  let sums = weights.map((value, at) => ({ value, plus: [at], minus: [] as number[] }));
  while (sums.sort((a, b) => a.value - b.value)[0].value > 0) {
    if (sums.length === 1) throw new Error('Too few weights to cancel.');
    sums = chunks(sums, 2)
      .filter((pair) => pair.length === 2)
      .map(([low, high]) => ({
        value: high.value - low.value,
        plus: [...high.plus, ...low.minus],
        minus: [...high.minus, ...low.plus],
      }));
  }
  const signs = weights.map(() => 0);
  for (const at of sums[0].plus) signs[at] = 1;
  for (const at of sums[0].minus) signs[at] = -1;
  return signs;
}

const shifted = (word: string, steps: number[]): string =>
  steps.map((step, at) => String.fromCharCode(word.charCodeAt(at) + step)).join('');

const reversed = (word: string): string => [...word].reverse().join('');

/** A word, and for each base two others with its hash: one for rising powers, and one for falling. */
export function collidingWords(random: Random, modulus: number) {
  const word = anyWord(random, INNER_LETTERS, LENGTH);
  const others = USUAL_BASES.flatMap((base) => {
    const signs = cancelling(powersOf(base, modulus, LENGTH));
    return [shifted(word, signs), shifted(word, signs.toReversed())];
  });
  return { word, others };
}

/** For each base, a word that is no palindrome, but has the hash of its reverse. All are of one length. */
export const falsePalindromes = (random: Random, modulus: number): string[] =>
  USUAL_BASES.map((base) => {
    const powers = powersOf(base, modulus, 2 * LENGTH);
    const weights = times(LENGTH, (at) => (powers[at] - powers.at(-1 - at)! + modulus) % modulus);
    const half = anyWord(random, INNER_LETTERS, LENGTH);
    return shifted(half, cancelling(weights)) + reversed(half);
  });
