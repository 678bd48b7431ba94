/** For problems on `n` nodes and a list of undirected edges. */
import type { Random } from '../../judge/base/random.ts';
import { indices, times } from '../../judge/base/sequences.ts';
import { functionCall } from '../../judge/problem/calling.ts';
import type { Definition } from '../../judge/problem/definition.ts';
import { ruleOut } from '../../judge/problem/rules.ts';
import type { Edge, GraphScene } from '../../judge/problem/scene.ts';
import { graphFromEdges } from '../../judge/problem/shapes/graph.ts';
import type { Marks } from '../../judge/problem/shapes/picture.ts';
import { int, list, type Shape, tuple } from '../../judge/problem/shapes/shape.ts';
import { edgesWithout, findLoop, findStray, renamed, simplified } from './edge-lists.ts';

export type Undirected = [n: number, edges: number[][]];

export const MAX_NODES = 2000;
export const MAX_EDGES = 5000;

const lowFirst = ([a, b]: number[]): number[] => (a < b ? [a, b] : [b, a]);

/** Drops loops, and repeats either way round. */
const simple = (edges: number[][]): number[][] => simplified(edges.map(lowFirst));

function findRepeat(edges: number[][]): string | undefined {
  const firstAt = new Map<string, number>();
  for (const [at, edge] of edges.entries()) {
    const key = lowFirst(edge).join();
    if (firstAt.has(key)) return `edges[${at}] joins the same nodes as edges[${firstAt.get(key)}]`;
    firstAt.set(key, at);
  }
}

/** The parts of a `Definition` that describe such a graph. */
export function undirectedGraphs(name: string, returns: Shape) {
  const node = int(0, MAX_NODES - 1);
  return {
    calling: functionCall(
      name,
      { n: int(1, MAX_NODES), edges: list(tuple({ a: node, b: node }), [0, MAX_EDGES]) },
      returns,
    ),
    rules: [
      ruleOut<Undirected>('`a` and `b` are less than `n`.', (n, edges) =>
        findStray('edges', edges, n - 1),
      ),
      ruleOut<Undirected>('`a` and `b` differ.', (_n, edges) => findLoop('edges', edges)),
      ruleOut<Undirected>('No two edges join the same nodes, either way round.', (_n, edges) =>
        findRepeat(edges),
      ),
    ],
    *smaller(n, edges): Generator<Undirected> {
      // Dropping nodes one at a time would take thousands of steps on a large graph.
      const half = n >> 1;
      yield [half, edges.filter(([a, b]) => a < half && b < half)];
      const used = [...new Set(edges.flat())].sort((a, b) => a - b);
      const packed = edges.map((edge) => edge.map((end) => used.indexOf(end)));
      for (const size of [used.length, used.length + 1]) if (size < n) yield [size, packed];
      for (const gone of indices(n)) yield [n - 1, edgesWithout(edges, gone)];
      // Merging two neighbours shortens a line or a cycle, which dropping one would cut.
      for (const [kept, gone] of edges) {
        const merged = edges.map((edge) => edge.map((end) => (end === gone ? kept : end)));
        yield [n - 1, edgesWithout(simplified(merged), gone)];
      }
    },
  } satisfies Partial<Definition<Undirected>>;
}

export const undirectedScene = (size: number, edges: number[][], marks?: Marks): GraphScene => ({
  kind: 'graph',
  size,
  edges: edges.map(([a, b]): Edge => [a, b]),
  ...marks,
});

export interface Forest {
  /** The nodes of each component, led by its least. */
  components: number[][];
  /** The node from which each was first reached, or -1. */
  parents: number[];
}

export function spanningForest(n: number, edges: number[][]): Forest {
  const neighbours = graphFromEdges(n, edges);
  const parents: number[] = [];
  const components: number[][] = [];
  for (const root of indices(n)) {
    if (root in parents) continue;
    parents[root] = -1;
    const members = [root];
    for (const node of members) {
      for (const next of neighbours[node].filter((other) => !(other in parents))) {
        parents[next] = node;
        members.push(next);
      }
    }
    components.push(members);
  }
  return { components, parents };
}

export const line = (n: number): number[][] => times(n - 1, (i) => [i, i + 1]);

export const star = (n: number): number[][] => times(n - 1, (i) => [0, i + 1]);

/** Each node hangs from an earlier one, so the tree may be bushy or stringy. */
function anyTree(random: Random, n: number): number[][] {
  const reach = random.pick([2, n]);
  return times(n - 1, (i) => [random.int(Math.max(0, i + 1 - reach), i), i + 1]);
}

/** Adds random edges until there are `count`, or no more fit. */
export function filledUp(random: Random, n: number, edges: number[][], count: number): number[][] {
  const wanted = Math.min(count, (n * (n - 1)) / 2);
  let all = edges;
  while (all.length < wanted) {
    const added = times(wanted - all.length, () => [random.int(0, n - 1), random.int(0, n - 1)]);
    all = simple([...all, ...added]);
  }
  return all;
}

/** Renumbers the nodes, reorders the edges and turns some of them round. */
export const jumbled = (random: Random, n: number, edges: number[][]): Undirected => [
  n,
  renamed(random, edges, random.shuffle(indices(n))).map((edge) => random.shuffle(edge)),
];

/** A tree that loses `cut` edges, and then gains `added` random ones. */
export function alteredTree(random: Random, n: number, cut: number, added: number): Undirected {
  const kept = random.shuffle(anyTree(random, n)).slice(cut);
  return jumbled(random, n, filledUp(random, n, kept, kept.length + added));
}

export function everyGraph(n: number): Undirected[] {
  const pairs = indices(n).flatMap((b) => times(b, (a) => [a, b]));
  return times(2 ** pairs.length, (mask) => [n, pairs.filter((_, bit) => mask & (1 << bit))]);
}
