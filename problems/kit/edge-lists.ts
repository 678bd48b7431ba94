/** For graphs given as a list of `[from, to, …]`. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { findItem } from '../../judge/problem/rules.ts';

/** For each node, the edges that leave it. */
export function outgoing<E extends number[]>(size: number, edges: E[]): E[][] {
  const lists = times(size, (): E[] => []);
  for (const edge of edges) lists[edge[0]].push(edge);
  return lists;
}

/** The first edge with an end beyond the `last` node. */
export const findStray = (name: string, edges: number[][], last: number): string | undefined =>
  findItem(name, edges, ([a, b]) => Math.max(a, b) > last);

export const findLoop = (name: string, edges: number[][]): string | undefined =>
  findItem(name, edges, ([a, b]) => a === b);

/** A test that is true of an edge whose ordered pair it has already been shown. */
function repeatTest(): (edge: number[]) => boolean {
  const seen = new Set<string>();
  return ([a, b]) => seen.size === seen.add(`${a} ${b}`).size;
}

export const findRepeat = (name: string, edges: number[][]): string | undefined =>
  findItem(name, edges, repeatTest());

/** Keeps the first edge of each ordered pair, and drops loops. */
export function simplified<E extends number[]>(edges: E[]): E[] {
  const isRepeat = repeatTest();
  return edges.filter((edge) => edge[0] !== edge[1] && !isRepeat(edge));
}

/** What a node is called once `removed` has gone. */
export const renumbered = (node: number, removed: number): number =>
  node > removed ? node - 1 : node;

/** For a problem's `smaller`. Later nodes move down by one. */
export const edgesWithout = (edges: number[][], node: number): number[][] =>
  edges
    .filter(([a, b]) => a !== node && b !== node)
    .map(([a, b, ...rest]) => [renumbered(a, node), renumbered(b, node), ...rest]);

/** Up to `count` different ordered pairs of different nodes, from 0. */
export const randomPairs = (random: Random, size: number, count: number): number[][] =>
  simplified(times(2 * count, () => [random.int(0, size - 1), random.int(0, size - 1)])).slice(
    0,
    count,
  );

/** Gives each node `n` the name `names[n]`, and shuffles the edges, so that no order is lucky. */
export const renamed = (random: Random, edges: number[][], names: number[]): number[][] =>
  random.shuffle(edges.map(([a, b, ...rest]) => [names[a], names[b], ...rest]));

/**
 * Trees in which a hub meets nearly every node, and one more edge comes last. For any `K` that is less
 * than `n`, or none, a key such as `a * K + b` is then the same for that edge and for an earlier one.
 */
export const treesWhoseKeysCollide = (n: number): number[][][] =>
  [
    [0, 1, 2],
    [n - 2, n - 1, 0],
    [1, 11, 12],
  ].map(([hub, ...last]) => [
    ...Array.from({ length: n }, (_, node) => [hub, node]).filter(
      ([, node]) => node !== hub && node !== last[1],
    ),
    last,
  ]);
