/** Whole lists and sets of edges, for conditions that values drawn one by one would seldom meet. */
import type { Random } from '../../base/random.ts';
import { indices, times } from '../../base/sequences.ts';

export type Edge = [number, number];

/** Of a value that must differ from those before it. */
const TRIES = 30;

/** `draw` gets how far its values must reach for there to be enough of them. */
export function distinctValues(
  count: number,
  [low, high]: [bigint, bigint],
  draw: (reach: number) => bigint,
  random: Random,
): bigint[] {
  const room = Number(high - low) + 1;
  if (room <= 2 * count) {
    const all = random.shuffle(indices(Math.max(room, count)));
    return all.slice(0, count).map((step) => low + BigInt(step));
  }
  const values = new Set<bigint>();
  for (let left = TRIES * count; left > 0 && values.size < count; left--)
    values.add(draw(2 * count));
  return [...values];
}

/** Nodes count from 0, which is the root. It is anything from a chain to a star. */
export function treeEdges(nodes: number, random: Random, isChain: boolean): Edge[] {
  const [reach, isBushy] = isChain
    ? [1, false]
    : [random.pick([1, 3, nodes, nodes]), random.chance(0.3)];
  const others = times(nodes - 1, (at) => at + 1);
  const labels = [0, ...(isChain ? others : random.shuffle(others))];
  return others.map((_, at) => {
    const step = random.int(0, Math.min(at, reach - 1));
    return [labels[isBushy ? step : at - step], labels[at + 1]];
  });
}

/** It adds to `given`, with no loop and no edge twice for as long as there is room. */
export function graphEdges(
  nodes: number,
  count: number,
  given: Edge[],
  random: Random,
  isSimple: boolean,
): Edge[] {
  const keyOf = ([a, b]: Edge) => Math.min(a, b) * nodes + Math.max(a, b);
  const edges = given.slice(0, count);
  const seen = new Set(edges.map(keyOf));
  const isDense = isSimple && nodes * (nodes - 1) <= 4 * count;
  const pairs = times(isDense ? nodes : 0, (a) => times(a, (b): Edge => [a, b])).flat();
  const free = random.shuffle(pairs.filter((pair) => !seen.has(keyOf(pair))));
  while (edges.length < count) {
    let edge = free.pop() ?? [0, 0];
    for (
      let tries = 0;
      tries < TRIES && (edge[0] === edge[1] || (isSimple && seen.has(keyOf(edge))));
      tries++
    )
      edge = [random.int(0, nodes - 1), random.int(0, nodes - 1)];
    edges.push(edge);
    seen.add(keyOf(edge));
  }
  return random.shuffle(edges);
}
