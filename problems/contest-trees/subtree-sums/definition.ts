import {
  between,
  type Conclusion,
  int,
  layoutOf,
  numeral,
  stackScene,
  stdioDefinition,
  sum,
} from '../../kit/index.ts';
import { nodeRow, placesOf, rootedScene, showNodes, showSum } from '../../kit/link-proofs.ts';
import type { Link } from '../../kit/links.ts';
import { rooted, subtreeOf, subtreeSizes } from '../../kit/rooted-trees.ts';

export type Query = { tag: '1'; s: number; x: number } | { tag: '2'; s: number };

export interface Input {
  v: number[];
  wires: Link[];
  queries: Query[];
}

export const MOST = 200_000;
export const LARGEST = 1e9;

export const layout = layoutOf(
  'n q / v[n] / wires: (n - 1) × (a b) / queries: q × (1 s x, or 2 s)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    v: int(1, LARGEST),
    a: between(1, 'n'),
    b: between(1, 'n'),
    s: between(1, 'n'),
    x: int(1, LARGEST),
  },
  { answers: { each: 'queries', noun: 'query', tags: ['2'] }, tree: 'wires' },
);

// No sum passes 2·10¹⁴, so doubles hold them exactly.
function solve({ v, wires, queries }: Input): number[] {
  const tree = rooted(wires);
  const size = subtreeSizes(tree);
  // Each piece takes the first free positions within its parent's range, from 1 on.
  const [start, free] = [size.map(() => 0), size.map(() => 1)];
  for (const piece of tree.order) {
    start[piece] = free[tree.parent[piece]];
    free[tree.parent[piece]] += size[piece];
    free[piece] = start[piece] + 1;
  }

  const [weight, sums] = [size.map(() => 0), size.map(() => 0)];
  function set(piece: number, to: number): void {
    for (let at = start[piece]; at < sums.length; at += at & -at) sums[at] += to - weight[piece];
    weight[piece] = to;
  }
  const sumTo = (at: number): number => (at === 0 ? 0 : sums[at] + sumTo(at & (at - 1)));

  v.forEach((to, at) => set(at + 1, to));
  const answers = [];
  for (const query of queries) {
    const before = start[query.s] - 1;
    if (query.tag === '1') set(query.s, query.x);
    else answers.push(sumTo(before + size[query.s]) - sumTo(before));
  }
  return answers;
}

function weightsAfter(v: number[], queries: Query[]): number[] {
  const weights = [...v];
  for (const query of queries) if (query.tag === '1') weights[query.s - 1] = query.x;
  return weights;
}

function conclude({ v, wires, queries }: Input): Conclusion {
  const at = queries.findLastIndex(({ tag }) => tag === '2');
  if (at < 0) return { text: 'No query asks for a load, so there is nothing to print.' };
  const { s } = queries[at];
  const tree = rooted(wires);
  const weights = weightsAfter(v, queries.slice(0, at));
  const pieces = subtreeOf(tree, s).sort((a, b) => a - b);
  const marked = placesOf(pieces);
  const load = showSum(marked.map((place) => weights[place]));
  const lead = `Query ${numeral(at + 1)} asks for the load at piece ${s}.`;
  return {
    text:
      pieces.length === 1
        ? `${lead} Nothing hangs from it, and it then weighs ${load}.`
        : `${lead} That is ${showNodes('piece', pieces)}, which then weigh ${load}.`,
    scene: stackScene({
      wires: rootedScene(tree, { current: s - 1, marked }),
      [`weights at query ${numeral(at + 1)}`]: nodeRow(weights, { marked }),
    }),
  };
}

export default stdioDefinition<Input>({
  layout,
  solve,
  solveSlowly({ v, wires, queries }) {
    if (v.length + queries.length > 400) return undefined;
    const tree = rooted(wires);
    return queries.flatMap(({ tag, s }, at) => {
      if (tag === '1') return [];
      const weights = weightsAfter(v, queries.slice(0, at));
      return sum(subtreeOf(tree, s).map((piece) => weights[piece - 1]));
    });
  },
  conclude,
});
