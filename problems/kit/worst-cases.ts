/** Inputs of any size, and bounds, that the `complexity.ts` of several searches and contest problems share. */
import type { Random } from '../../judge/base/random.ts';
import { indices, times } from '../../judge/base/sequences.ts';
import type { Bounds } from '../../judge/problem/scaling.ts';
import { ask, pointCase, set } from './changing-lists.ts';
import { linksAlong, newLabels, relabelled } from './link-cases.ts';
import { type Link, nodesOf } from './links.ts';
import { serpentine, withOpenCorners } from './mazes.ts';
import { inLine, type Plan, scrambled } from './prerequisites.ts';
import { chain, star } from './tree-shapes.ts';
import { longRange } from './value-lists.ts';

/** Of a search that meets each cell of a grid once, where n is the side. */
export const EACH_CELL: Bounds = {
  time: ['n²', 'rows × columns'],
  space: ['n²', 'rows × columns'],
};

/** Values that all cost the same to read and print. */
export const nineDigits = (random: Random): number => random.int(1e8, 9e8);

export const longValues = (random: Random, count: number): number[] =>
  times(count, () => nineDigits(random));

/** The only way between the corners passes half of the cells, so a pass over the grid for each step costs n⁴. */
export const corridor = (side: number): number[][] => withOpenCorners(serpentine(side, side));

/** New numbers for all nodes but 1 and `n`, and a new order for the links. */
export const inNoOrder = <L extends Link>(random: Random, n: number, links: L[]): L[] =>
  relabelled(random, links, newLabels(random, n, [1, n]));

/**
 * A chain from 1 to `n`, whose first link costs `first` and the others `step`, and from 1 a dearer
 * link to every later node. Those fill a heap, and each pass or level improves most nodes again.
 */
export function dearShortCuts(random: Random, n: number, first: number, step: number) {
  const [, ...others] = nodesOf(n);
  return inNoOrder(random, n, [
    ...others.map((b, at) => ({ a: 1, b, c: first + (step + 1) * at })),
    ...linksAlong(others).map((link) => ({ ...link, c: step })),
  ]);
}

/** As the parents of the nodes from 2 on. */
export const balanced = (n: number): number[] => times(n - 1, (at) => 1 + (at >> 1));

/** `make` is given the parents of the nodes from 2 on. */
export const treeFamilies = <Args>(make: (parents: number[], random: Random) => Args) => ({
  chains: (n: number, random: Random) => make(chain(n), random),
  'balanced trees': (n: number, random: Random) => make(balanced(n), random),
  stars: (n: number, random: Random) => make(star(n), random),
});

export const planFamilies = {
  'courses that each need the two before': (n: number, random: Random): Plan =>
    scrambled(random, [n, [...inLine(indices(n)), ...times(n - 2, (at) => [at + 2, at])]]),
  'courses that all lie between the same two': (n: number, random: Random): Plan =>
    scrambled(random, [n, times(n - 2, (at) => inLine([0, at + 1, n - 1])).flat()]),
};

export const pointFamilies = {
  'updates and long ranges in turn': (n: number, random: Random) =>
    pointCase(
      longValues(random, n),
      times(n, (at) =>
        at % 2 === 0 ? set(random.int(1, n), nineDigits(random)) : ask(longRange(random, n)),
      ),
    ),
};
