/** For problems about the substrings that are palindromes. */
import type { Random } from '../../judge/base/random.ts';
import { indices, times } from '../../judge/base/sequences.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { headedGrid, isSmallGrid, type Place } from './subproblems.ts';
import { anyWord, changed } from './words.ts';

/** Item `k` lists where the palindromes of length `k` start. */
export function startsByLength(s: string): number[][] {
  const starts = [indices(s.length), indices(s.length)];
  for (let length = 2; length <= s.length; length++) {
    const widened = starts[length - 2].map((inner) => inner - 1);
    starts.push(widened.filter((at) => at >= 0 && s[at] === s[at + length - 1]));
  }
  return starts;
}

/** A drawing by its caption, to go `beside` the input. */
export function palindromeTable(s: string, marked: Place[] = []): Record<string, Scene> {
  if (!isSmallGrid(s.length, s.length)) return {};
  const starts = startsByLength(s);
  const sign = (first: number, last: number): string =>
    last < first ? '' : starts[last - first + 1].includes(first) ? '✓' : '·';
  const table = times(s.length, (first) => times(s.length, (last) => sign(first, last)));
  return { 'palindromes, from row to column': headedGrid(s, s, table, marked) };
}

export function anyPalindrome(random: Random, alphabet: string, length: number): string {
  const letters = anyWord(random, alphabet, length);
  return times(length, (at) => letters[Math.min(at, length - 1 - at)]).join('');
}

/** Palindromes and near misses, end to end. Chance alone would give only short ones. */
export function richInPalindromes(random: Random, alphabet: string, length: number): string {
  let s = '';
  while (s.length < length) {
    const piece = anyPalindrome(random, alphabet, random.int(1, length - s.length));
    s += random.chance(0.3) ? changed(random, alphabet, piece) : piece;
  }
  return s;
}

/** Every substring of these is a palindrome, so no check of one ends early. */
export const runsUpTo = (letter: string, most: number): [string][] =>
  [25, 16, 10, 6, 4, 1].map((part) => [letter.repeat(Math.floor(most / part))]);
