/** Trees on the nodes 1 to `n`, with 1 as their root. */
import { type Link, neighboursOf, type Reach, reachFrom } from './links.ts';

/** `parents` has those of the nodes from 2 on. */
export const linksToParents = (parents: number[]): Link[] =>
  parents.map((a, at) => ({ a, b: at + 2 }));

export const treeNeighbours = (links: Link[]): number[][] => neighboursOf(links.length + 1, links);

export const rooted = (links: Link[], root = 1): Reach => reachFrom(treeNeighbours(links), root);

/** By node, how many its subtree has, itself included. */
export function subtreeSizes({ order, parent }: Reach): number[] {
  const size = parent.map(() => 1);
  for (const node of order.toReversed()) size[parent[node]] += size[node];
  return size;
}

/** `top`, and all that lie below it. */
export function subtreeOf({ order, parent }: Reach, top: number): number[] {
  const within = new Set([top]);
  for (const node of order) if (within.has(parent[node])) within.add(node);
  return [...within];
}

/** Row `j` has, by node, the ancestor 2ʲ levels up, or 0. Its rows serve for a climb of up to `n` levels. */
export function jumpTable(parent: number[]): number[][] {
  const rows = [parent];
  while (2 ** rows.length < parent.length) {
    const half = rows.at(-1)!;
    rows.push(half.map((middle) => half[middle]));
  }
  return rows;
}

export const ancestorOf = (table: number[][], start: number, levels: number): number =>
  table.reduce((node, row, bit) => ((levels >> bit) & 1 ? row[node] : node), start);
