/** Shapes of trees, each as the parents of the nodes from 2 on. A parent has a lower number than its child. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { eitherWay, newLabels, relabelled } from './link-cases.ts';
import type { Link } from './links.ts';
import { linksToParents } from './rooted-trees.ts';

const shaped = (n: number, parentOf: (node: number) => number): number[] =>
  times(n - 1, (at) => parentOf(at + 2));

/** Chains of equal length hang from the root, and take the nodes in turn. */
export const arms = (n: number, count: number): number[] =>
  shaped(n, (node) => Math.max(1, node - count));

export const chain = (n: number): number[] => arms(n, 1);

export const star = (n: number): number[] => arms(n, n);

/** A chain of half the nodes, with all the others on its end. */
export const broom = (n: number): number[] => shaped(n, (node) => Math.min(node - 1, n >> 1));

/** Each parent is among the `reach` nodes before its child, so a small reach makes a deep tree. */
export const randomTree = (random: Random, n: number, reach = n): number[] =>
  shaped(n, (node) => random.int(Math.max(1, node - reach), node - 1));

export const anyTree = (random: Random, n: number): number[] =>
  randomTree(random, n, random.pick([2, 3, 6, n]));

/** Its links in any order and direction, under new labels. By default the root keeps its own. */
export const scrambled = (
  random: Random,
  parents: number[],
  labels = newLabels(random, parents.length + 1, [1]),
): Link[] => eitherWay(random, relabelled(random, linksToParents(parents), labels));

/** The same, with node 1 anywhere in it. */
export const unrooted = (random: Random, parents: number[]): Link[] =>
  scrambled(random, parents, newLabels(random, parents.length + 1));
