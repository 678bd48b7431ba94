import TinyQueue from 'tinyqueue';
import { between, int, largest, layoutOf, stdioDefinition, times } from '../../kit/index.ts';
import { nodeByNode, nodeRow, placesOf, showSum, showWay } from '../../kit/link-proofs.ts';
import { type Link, reachFrom, successorsOf, wayTo } from '../../kit/links.ts';

export interface Road extends Link {
  c: number;
}

export interface Input {
  n: number;
  roads: Road[];
}

export const MOST_TOWNS = 100_000;
export const MOST_ROADS = 200_000;
export const LARGEST = 1e9;

export const layout = layoutOf(
  'n m / roads: m × (a b c)',
  {
    n: int(1, MOST_TOWNS),
    m: int(1, MOST_ROADS),
    a: between(1, 'n'),
    b: between(1, 'n'),
    c: int(1, LARGEST),
  },
  { graph: { edges: 'roads', directed: true } },
);

/** By town: the least time, and the town before it on a route that takes so long. */
interface Routes {
  time: number[];
  parent: number[];
}

function quickest({ n, roads }: Input): Routes {
  const leaving = times(n + 1, (): Road[] => []);
  for (const road of roads) leaving[road.a].push(road);
  const [time, parent] = [leaving.map(() => Infinity), leaving.map(() => 0)];
  const arrivals = new TinyQueue([{ from: 0, town: 1, at: 0 }], (x, y) => x.at - y.at);
  for (let first = arrivals.pop(); first; first = arrivals.pop()) {
    const { from, town, at } = first;
    if (time[town] < Infinity) continue;
    time[town] = at;
    parent[town] = from;
    for (const { b, c } of leaving[town]) arrivals.push({ from: town, town: b, at: at + c });
  }
  return { time, parent };
}

function tellRoute({ time, parent }: Routes, town: number): string {
  if (town === 1) return 'The van starts in town 1, so getting there takes no time.';
  const way = wayTo(parent, town);
  const legs = way.slice(1).map((end, at) => time[end] - time[way[at]]);
  return `A quickest route to town ${town} is ${showWay(way)}, which takes ${showSum(legs)}.`;
}

// No time passes 10¹⁴, so doubles hold them exactly.
export default stdioDefinition<Input>({
  layout,
  rules: [
    {
      text: 'Every town can be reached from town 1.',
      holds: ({ n, roads }) => reachFrom(successorsOf(n, roads), 1).order.length === n,
    },
  ],
  solve: (input) => [quickest(input).time.slice(1)],
  solveSlowly({ n, roads }) {
    if (n * roads.length > 1e6) return undefined;
    const time = times(n + 1, (town) => (town === 1 ? 0 : Infinity));
    for (let pass = 1; pass < n; pass++)
      for (const { a, b, c } of roads) time[b] = Math.min(time[b], time[a] + c);
    return [time.slice(1)];
  },
  conclude(input) {
    const routes = quickest(input);
    const least = routes.time.slice(1);
    const farthest = least.indexOf(largest(least)) + 1;
    const trail = placesOf(wayTo(routes.parent, farthest));
    const rest =
      farthest === 1
        ? ''
        : ' No town is farther. No time can be beaten: each is at most the time at the start of any road into its town, plus that road’s minutes.';
    return {
      text: tellRoute(routes, farthest) + rest,
      marks: { roads: { trail } },
      beside: { 'least time to each town': nodeRow(least, { marked: trail }) },
    };
  },
  check: nodeByNode('town', (input, town) => tellRoute(quickest(input), town)),
});
