import { between, counted, int, largest, layoutOf, stdioDefinition } from '../../kit/index.ts';
import { placesOf, showWay } from '../../kit/link-proofs.ts';
import { type Link, nodesOf, reachFrom, wayTo } from '../../kit/links.ts';
import { treeNeighbours } from '../../kit/rooted-trees.ts';

export interface Input {
  tunnels: Link[];
}

export const MOST = 200_000;

export const layout = layoutOf(
  'n / tunnels: (n - 1) × (a b)',
  { n: int(1, MOST), a: between(1, 'n'), b: between(1, 'n') },
  { tree: 'tunnels' },
);

function longestPath({ tunnels }: Input): number[] {
  const neighbours = treeNeighbours(tunnels);
  const { order, parent } = reachFrom(neighbours, reachFrom(neighbours, 1).order.at(-1)!);
  return wayTo(parent, order.at(-1)!);
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [longestPath(input).length - 1],
  solveSlowly({ tunnels }) {
    if (tunnels.length > 100) return undefined;
    const neighbours = treeNeighbours(tunnels);
    const starts = nodesOf(tunnels.length + 1);
    return [largest(starts.flatMap((start) => reachFrom(neighbours, start).depth))];
  },
  conclude(input) {
    const path = longestPath(input);
    const length = path.length - 1;
    if (length === 0) return { text: 'There is one chamber, and no tunnel to go through.' };
    const middle = path.slice(length >> 1, ((length + 1) >> 1) + 1);
    const centre =
      middle.length === 1
        ? `chamber ${middle[0]}`
        : `the nearer of chambers ${middle.join(' and ')}`;
    const bound =
      length === 1
        ? 'There is no other.'
        : `None is longer, as every chamber is within ${counted(length >> 1, 'tunnel')} of ${centre}.`;
    return {
      text: `The path ${showWay(path)} has ${counted(length, 'tunnel')}. ${bound}`,
      marks: { tunnels: { trail: placesOf(path) } },
    };
  },
});
