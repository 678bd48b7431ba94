/** Regular inputs of any size, for the families of a `complexity.ts`. */
import type { Json } from '../../judge/base/json.ts';
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { LevelOrder } from '../../judge/problem/shapes/level-order.ts';
import { treeOf } from './trees.ts';

/** `pattern` over and over, cut to `length`. */
export const cycled = <T>(pattern: ArrayLike<T>, length: number): T[] =>
  times(length, (at) => pattern[at % pattern.length]);

export const cycledText = (pattern: string, length: number): string =>
  cycled(pattern, length).join('');

/** Evenly spaced and never falling, so that they have about as many digits at every length. */
export const spread = (length: number, min: number, max: number): number[] =>
  times(length, (at) => min + Math.floor((at * (max - min)) / length));

/** The word at `index` among all those of that length, in the order of `alphabet`. */
export const wordAt = (index: number, alphabet: string, length: number): string =>
  times(length, (at) => {
    const weight = alphabet.length ** (length - 1 - at);
    return alphabet[Math.floor(index / weight) % alphabet.length];
  }).join('');

/** Intervals of one `length` that start `step` apart. */
export const staggered = (count: number, step: number, length: number, first = 0): number[][] =>
  times(count, (at) => [first + at * step, first + at * step + length]);

/**
 * A tree on the nodes from 0: two joined stars, whose edges are written opposite ways round. A
 * union-find that never shortens its paths makes a chain of one, whichever root it keeps.
 */
export function twoStars(n: number): number[][] {
  const hub = n >> 1;
  return times(n - 1, (at) => (at < hub ? [0, at + 1] : [at + 1, hub]));
}

/** Families of the deepest and the widest binary trees, which have `valuesOf(n)` in inorder. */
export function treeFamilies<Args extends Json[]>(
  valuesOf: (n: number) => number[],
  argsOf: (tree: LevelOrder, n: number) => Args,
): Record<string, (n: number, random: Random) => Args> {
  return {
    'chains to the left': (n, random) => argsOf(treeOf(random, valuesOf(n), 'left'), n),
    'chains to the right': (n, random) => argsOf(treeOf(random, valuesOf(n), 'right'), n),
    'balanced trees': (n, random) => argsOf(treeOf(random, valuesOf(n), 'balanced'), n),
  };
}
