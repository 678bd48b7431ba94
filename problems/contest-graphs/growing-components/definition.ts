import {
  between,
  type Conclusion,
  int,
  largest,
  layoutOf,
  numeral,
  stdioDefinition,
  where,
} from '../../kit/index.ts';
import { linksScene, placesOf, showNodes } from '../../kit/link-proofs.ts';
import { joiner, type Link, neighboursOf, nodesOf, reachFrom } from '../../kit/links.ts';

export interface Input {
  n: number;
  bridges: Link[];
}

export const MOST_ISLANDS = 100_000;
export const MOST_BRIDGES = 200_000;

export const layout = layoutOf(
  'n m / bridges: m × (a b)',
  {
    n: int(2, MOST_ISLANDS),
    m: int(1, MOST_BRIDGES),
    a: between(1, 'n'),
    b: where(between(1, 'n'), { unlike: 'a' }),
  },
  { answers: { each: 'bridges', noun: 'bridge' }, graph: { edges: 'bridges' } },
);

function solve({ n, bridges }: Input): number[][] {
  const join = joiner(n);
  let [clusters, most] = [n, 1];
  return bridges.map((bridge) => {
    const size = join(bridge);
    if (size > 0) clusters--;
    most = Math.max(most, size);
    return [clusters, most];
  });
}

function clustersOf(n: number, bridges: Link[]): number[][] {
  const neighbours = neighboursOf(n, bridges);
  const left = new Set(nodesOf(n));
  const clusters = [];
  for (const first of left) {
    const cluster = new Set([first]);
    for (const island of cluster) for (const next of neighbours[island]) cluster.add(next);
    for (const island of cluster) left.delete(island);
    clusters.push([...cluster]);
  }
  return clusters;
}

function conclude({ n, bridges }: Input): Conclusion {
  const { a, b } = bridges.at(-1)!;
  const wereJoined = reachFrom(neighboursOf(n, bridges.slice(0, -1)), a).depth[b] >= 0;
  const clusters = clustersOf(n, bridges);
  const biggest = clusters.reduce((best, one) => (one.length > best.length ? one : best));
  const effect = wereJoined
    ? `changes nothing, as islands ${a} and ${b} were in one cluster already`
    : `joins the clusters of islands ${a} and ${b}`;
  const outcome =
    clusters.length === 1
      ? `All ${numeral(n)} islands are now in one cluster.`
      : `There are now ${numeral(clusters.length)} clusters, and a largest has ${numeral(biggest.length)}: ${showNodes('island', biggest)}.`;
  return {
    text: `Bridge ${numeral(bridges.length)} ${effect}. ${outcome}`,
    scene: linksScene(n, bridges, { marked: placesOf(biggest), move: [a - 1, b - 1] }),
  };
}

export default stdioDefinition<Input>({
  layout,
  solve,
  solveSlowly: ({ n, bridges }) =>
    n + bridges.length <= 100
      ? bridges.map((_, at) => {
          const sizes = clustersOf(n, bridges.slice(0, at + 1)).map(({ length }) => length);
          return [sizes.length, largest(sizes)];
        })
      : undefined,
  conclude,
});
