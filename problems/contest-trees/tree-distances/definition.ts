import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { placesOf, showWay } from '../../kit/link-proofs.ts';
import { type Link, reachFrom, wayTo } from '../../kit/links.ts';
import { ancestorOf, jumpTable, rooted, treeNeighbours } from '../../kit/rooted-trees.ts';

export interface Input {
  tracks: Link[];
  queries: { u: number; v: number }[];
}

export const MOST = 200_000;

const station = between(1, 'n');

export const layout = layoutOf(
  'n q / tracks: (n - 1) × (a b) / queries: q × (u v)',
  { n: int(1, MOST), q: int(1, MOST), a: station, b: station, u: station, v: station },
  { answers: { each: 'queries', noun: 'query' }, tree: 'tracks' },
);

function solve({ tracks, queries }: Input): number[] {
  const { parent, depth } = rooted(tracks);
  const table = jumpTable(parent);
  const longestFirst = table.toReversed();
  return queries.map(({ u, v }) => {
    const level = Math.min(depth[u], depth[v]);
    let [left, right] = [u, v].map((end) => ancestorOf(table, end, depth[end] - level));
    for (const row of longestFirst)
      if (row[left] !== row[right]) [left, right] = [row[left], row[right]];
    return depth[u] + depth[v] - 2 * depth[left === right ? left : parent[left]];
  });
}

function conclude({ tracks, queries }: Input): Conclusion {
  const { u, v } = queries.at(-1)!;
  const way = wayTo(rooted(tracks, u).parent, v);
  const route =
    u === v
      ? `starts and ends at station ${u}, so it uses no track`
      : `has only one route that does not double back: ${showWay(way)}, with ${counted(way.length - 1, 'track')}`;
  return {
    text: `Query ${numeral(queries.length)} ${route}.`,
    marks: { tracks: { trail: placesOf(way) } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve,
  solveSlowly({ tracks, queries }) {
    if ((tracks.length + 1) * queries.length > 1e5) return undefined;
    const neighbours = treeNeighbours(tracks);
    return queries.map(({ u, v }) => reachFrom(neighbours, u).depth[v]);
  },
  conclude,
});
