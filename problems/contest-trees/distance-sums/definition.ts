import { between, type Conclusion, int, layoutOf, stdioDefinition, sum } from '../../kit/index.ts';
import { linksScene, nodeByNode, showSum } from '../../kit/link-proofs.ts';
import { type Link, nodesOf, reachFrom } from '../../kit/links.ts';
import { rooted, subtreeSizes, treeNeighbours } from '../../kit/rooted-trees.ts';

export interface Input {
  paths: Link[];
}

export const MOST = 200_000;

export const layout = layoutOf(
  'n / paths: (n - 1) × (a b)',
  { n: int(1, MOST), a: between(1, 'n'), b: between(1, 'n') },
  { tree: 'paths' },
);

/** For each village from 1 on. None passes 2·10¹⁰, so doubles hold them exactly. */
function totalsOf({ paths }: Input): number[] {
  const tree = rooted(paths);
  const [root, ...others] = tree.order;
  const size = subtreeSizes(tree);
  const total = size.map(() => 0);
  // Each path is walked by all who live below it.
  total[root] = sum(others.map((village) => size[village]));
  for (const village of others)
    total[village] = total[tree.parent[village]] + size[root] - 2 * size[village];
  return total.slice(1);
}

const distancesTo = ({ paths }: Input, host: number): number[] =>
  rooted(paths, host).depth.slice(1);

function tellTotal(input: Input, host: number): string {
  if (input.paths.length === 0) return 'With one village, nobody has to walk.';
  const others = distancesTo(input, host).toSpliced(host - 1, 1);
  return `The walks to village ${host} come to ${showSum(others)}.`;
}

function conclude(input: Input): Conclusion {
  const totals = totalsOf(input);
  const host = totals.indexOf(totals.reduce((a, b) => Math.min(a, b))) + 1;
  const wave = distancesTo(input, host);
  const scene = linksScene(totals.length, input.paths, { current: host - 1, wave });
  const least = totals.length > 1 ? ' No village has a lower total.' : '';
  const drawn = scene && least ? ' Under each number is that village’s walk.' : '';
  return { text: tellTotal(input, host) + least + drawn, scene };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [totalsOf(input)],
  solveSlowly({ paths }) {
    if (paths.length > 100) return undefined;
    const neighbours = treeNeighbours(paths);
    const hosts = nodesOf(paths.length + 1);
    return [hosts.map((host) => sum(reachFrom(neighbours, host).depth.slice(1)))];
  },
  conclude,
  check: nodeByNode('village', tellTotal),
});
