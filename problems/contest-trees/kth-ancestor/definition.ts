import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { placesOf, rootedScene, showWay } from '../../kit/link-proofs.ts';
import { wayTo } from '../../kit/links.ts';
import { ancestorOf, jumpTable, linksToParents, rooted } from '../../kit/rooted-trees.ts';

export interface Query {
  x: number;
  k: number;
}

export interface Input {
  /** Of the manuscripts from 2 on. */
  parent: number[];
  queries: Query[];
}

export const MOST = 200_000;

const NONE = -1;

export const layout = layoutOf(
  'n q / parent[2..n] / queries: q × (x k)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    parent: between(1, 'i - 1'),
    x: between(1, 'n'),
    k: between(1, 'n'),
  },
  { answers: { each: 'queries', noun: 'query' }, tree: 'parent' },
);

/** From `x` up to the original. */
const lineOf = (parent: number[], x: number): number[] => wayTo([0, 0, ...parent], x).reverse();

function conclude({ parent, queries }: Input): Conclusion {
  const { x, k } = queries.at(-1)!;
  const way = lineOf(parent, x).slice(0, k + 1);
  const lead = `Query ${numeral(queries.length)} goes back ${counted(k, 'step')} from manuscript ${x}`;
  const shortfall =
    x === 1
      ? 'that is the original'
      : `${showWay(way)} reaches the original after ${counted(way.length - 1, 'step')}`;
  return {
    text: way.length > k ? `${lead}: ${showWay(way)}.` : `${lead}, but ${shortfall}.`,
    scene: rootedScene(rooted(linksToParents(parent)), {
      trail: placesOf(way),
      ringed: placesOf(way.slice(k)),
    }),
  };
}

export default stdioDefinition<Input>({
  layout,
  solve({ parent, queries }) {
    const table = jumpTable([0, 0, ...parent]);
    return queries.map(({ x, k }) => ancestorOf(table, x, k) || NONE);
  },
  solveSlowly: ({ parent, queries }) =>
    (parent.length + 1) * queries.length <= 2e5
      ? queries.map(({ x, k }) => lineOf(parent, x)[k] ?? NONE)
      : undefined,
  conclude,
});
