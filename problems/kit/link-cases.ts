/** Generators of graphs whose nodes count from 1. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { StdioArgs } from '../../judge/problem/layout/definition.ts';
import type { Layout } from '../../judge/problem/layout/layout.ts';
import { readInput } from '../../judge/problem/layout/read.ts';
import { type Link, nodesOf, turned } from './links.ts';

export const linksOf = (pairs: number[][]): Link[] => pairs.map(([a, b]) => ({ a, b }));

/** From each of these nodes to the next. */
export const linksAlong = (nodes: number[]): Link[] =>
  nodes.slice(1).map((b, at) => ({ a: nodes[at], b }));

/** Loops and repeats may be among them. */
export const anyLinks = (random: Random, n: number, count: number): Link[] =>
  times(count, () => ({ a: random.int(1, n), b: random.int(1, n) }));

/** Repeats may be among them, but no loops. */
export const looplessLinks = (random: Random, n: number, count: number): Link[] =>
  times(count, () => {
    const a = random.int(1, n);
    return { a, b: ((a + random.int(0, n - 2)) % n) + 1 };
  });

export const eitherWay = <L extends Link>(random: Random, links: L[]): L[] =>
  links.map((link) => (random.chance(0.5) ? turned(link) : link));

/** By node, a new number for it. Those in `kept` stay as they are. */
export function newLabels(random: Random, n: number, kept: number[] = []): number[] {
  const free = random.shuffle(nodesOf(n).filter((node) => !kept.includes(node)));
  return [0, ...nodesOf(n).map((node) => (kept.includes(node) ? node : free.pop()!))];
}

/** Renumbers the nodes and shuffles the links, so that no order is lucky. */
export const relabelled = <L extends Link>(random: Random, links: L[], labels: number[]): L[] =>
  random.shuffle(links.map((link) => ({ ...link, a: labels[link.a], b: labels[link.b] })));

/** An `adjust` for `ordinaryCases` that is given values, and not text. */
export const adjusting =
  <Input>(layout: Layout, adjust: (input: Input, random: Random) => StdioArgs) =>
  ([text]: StdioArgs, random: Random): StdioArgs =>
    adjust(readInput(layout, text) as Input, random);
