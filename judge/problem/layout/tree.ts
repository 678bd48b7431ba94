/** The one tree that a layout may hold, as rows of edges or as a list of parents. Nodes count from 1. */
import type { Random } from '../../base/random.ts';
import { indices, times } from '../../base/sequences.ts';
import {
  type Layout,
  lengthOf,
  type ListPart,
  POSITION,
  type RowsPart,
  type Values,
} from './layout.ts';

type Edge = [number, number];

export const treePartOf = ({ parts, tree }: Layout) =>
  parts.find((part): part is ListPart | RowsPart => 'name' in part && part.name === tree);

/** The names of an edge's two ends, which lead its row. */
export const endsOf = ({ parts }: RowsPart): string[] =>
  parts.flatMap((part) => (part.kind === 'one' ? part.name : [])).slice(0, 2);

export function edgesOf(part: ListPart | RowsPart, values: Values): Edge[] {
  if (part.kind === 'list')
    return (values[part.name] as number[]).map((parent, at) => [parent, part.first + at]);
  const [from, to] = endsOf(part);
  return (values[part.name] as Values[]).map((row) => [row[from], row[to]] as Edge);
}

/** With one edge fewer than nodes, it is a tree unless some edge closes a cycle. */
export function checkTree(layout: Layout, values: Values): string | undefined {
  const part = treePartOf(layout);
  if (!part) return undefined;
  const edges = edgesOf(part, values);
  const leaders = indices(edges.length + 2);
  function leaderOf(node: number): number {
    while (leaders[node] !== node) node = leaders[node] = leaders[leaders[node]];
    return node;
  }
  for (const [from, to] of edges) {
    if (leaderOf(from) === leaderOf(to))
      return `${part.name} must make a tree, but the edge from ${from} to ${to} closes a cycle.`;
    leaders[leaderOf(from)] = leaderOf(to);
  }
}

/** Puts a random tree in place of the edges, from a chain to a star, with its labels shuffled where they may be. */
export function plantTree(layout: Layout, values: Values, random: Random): Values {
  const part = treePartOf(layout);
  if (!part) return values;
  const old = values[part.name] as Values[];
  const [reach, isBushy] = [random.pick([1, 3, old.length]), random.chance(0.3)];
  const others = times(old.length, (at) => at + 2);
  const isOrdered = part.kind === 'list' && layout.fields[part.name].max.name === POSITION;
  const labels =
    part.kind === 'rows'
      ? random.shuffle([1, ...others])
      : [1, ...(isOrdered ? others : random.shuffle(others))];
  const edges = times(old.length, (at): Edge => {
    const step = random.int(0, Math.min(at, reach - 1));
    return [labels[isBushy ? step : at - step], labels[at + 1]];
  });
  if (part.kind === 'list')
    return { ...values, [part.name]: edges.sort((a, b) => a[1] - b[1]).map(([parent]) => parent) };
  const [from, to] = endsOf(part);
  const rows = random.shuffle(edges).map((edge, at) => {
    const [a, b] = random.shuffle(edge);
    return { ...old[at], [from]: a, [to]: b };
  });
  return { ...values, [part.name]: rows };
}

/** For each node that goes, the nearest that stays. Merging them so leaves a tree. */
export function heirsOf(
  layout: Layout,
  values: Values,
  size: string,
  goes: (node: number) => boolean,
): Map<number, number> {
  const heirs = new Map<number, number>();
  const part = treePartOf(layout);
  if (!part || lengthOf(part).name !== size) return heirs;
  const edges = edgesOf(part, values);
  const neighbours = times(edges.length + 2, (): number[] => []);
  for (const [from, to] of edges) {
    neighbours[from].push(to);
    // A node with a parent merges only upwards, or its children would lose their way to the root.
    if (part.kind === 'rows') neighbours[to].push(from);
  }
  const queue = indices(edges.length + 2).filter((node) => !goes(node));
  for (const node of queue) {
    for (const next of neighbours[node].filter((one) => goes(one) && !heirs.has(one))) {
      heirs.set(next, heirs.get(node) ?? node);
      queue.push(next);
    }
  }
  return heirs;
}
