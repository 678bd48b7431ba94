/** Graphs as standard input gives them: nodes from 1 to `n`, and a row `a b` for each edge. */
import { indices, times } from '../../judge/base/sequences.ts';

export interface Link {
  a: number;
  b: number;
}

export const nodesOf = (n: number): number[] => times(n, (at) => at + 1);

export const turned = <L extends Link>(link: L): L => ({ ...link, a: link.b, b: link.a });

/** By node, the ends of the links that leave it. */
export function successorsOf(n: number, links: Link[]): number[][] {
  const lists = times(n + 1, (): number[] => []);
  for (const { a, b } of links) lists[a].push(b);
  return lists;
}

/** The same, where links run both ways. */
export function neighboursOf(n: number, links: Link[]): number[][] {
  const lists = successorsOf(n, links);
  for (const { a, b } of links) lists[b].push(a);
  return lists;
}

/** The tree of a breadth-first search. */
export interface Reach {
  /** The nodes that were reached, nearest first. */
  order: number[];
  /** By node. It is 0 for the start, and where the search has not been. */
  parent: number[];
  /** By node. It is -1 where the search has not been. */
  depth: number[];
}

export function reachFrom(lists: number[][], start: number): Reach {
  const [order, parent, depth] = [[start], lists.map(() => 0), lists.map(() => -1)];
  depth[start] = 0;
  for (const node of order) {
    for (const next of lists[node]) {
      if (depth[next] >= 0) continue;
      parent[next] = node;
      depth[next] = depth[node] + 1;
      order.push(next);
    }
  }
  return { order, parent, depth };
}

/** From the node that has no parent down to `end`. */
export function wayTo(parent: number[], end: number): number[] {
  const way = [];
  for (let node = end; node !== 0; node = parent[node]) way.push(node);
  return way.reverse();
}

/** Disjoint sets. The function joins a link's ends, and gives the new set's size, or 0 if they were joined. */
export function joiner(n: number): (link: Link) => number {
  const parent = indices(n + 1);
  const size = parent.map(() => 1);
  const find = (node: number): number =>
    parent[node] === node ? node : (parent[node] = find(parent[node]));
  return ({ a, b }) => {
    const [small, large] = [find(a), find(b)].sort((x, y) => size[x] - size[y]);
    if (small === large) return 0;
    parent[small] = large;
    return (size[large] += size[small]);
  };
}
