import {
  between,
  type Conclusion,
  int,
  layoutOf,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { placesOf, showSum, showWay } from '../../kit/link-proofs.ts';
import { type Link, nodesOf, reachFrom, successorsOf, turned } from '../../kit/links.ts';

export interface Trip extends Link {
  x: number;
}

export interface Input {
  n: number;
  trips: Trip[];
}

export const MOST_PORTS = 2500;
export const MOST_TRIPS = 5000;
export const LARGEST = 1e9;

const NO_BOUND = -1;

export const layout = layoutOf(
  'n m / trips: m × (a b x)',
  {
    n: int(1, MOST_PORTS),
    m: int(1, MOST_TRIPS),
    a: between(1, 'n'),
    b: between(1, 'n'),
    x: int(-LARGEST, LARGEST),
  },
  { graph: { edges: 'trips', directed: true } },
);

const reaches = ({ n, trips }: Input, from: number, to: number): boolean =>
  reachFrom(successorsOf(n, trips), from).depth[to] >= 0;

/** The trips of a best journey, or of a cycle that gains and that some journey can take in. */
function bestTrips({ n, trips }: Input): { taken: Trip[]; isCycle: boolean } {
  const toEnd = reachFrom(successorsOf(n, trips.map(turned)), n).depth;
  const useful = trips.filter(({ b }) => toEnd[b] >= 0);
  const best = times(n + 1, (port) => (port === 1 ? 0 : -Infinity));
  const last: Trip[] = [];
  let improved: number | undefined = 1;
  for (let pass = 0; pass < n && improved; pass++) {
    improved = undefined;
    for (const trip of useful) {
      if (best[trip.a] + trip.x <= best[trip.b]) continue;
      best[trip.b] = best[trip.a] + trip.x;
      last[trip.b] = trip;
      improved = trip.b;
    }
  }

  // From a port that improved in pass n, the way back runs into a cycle within n steps.
  const end = improved ? nodesOf(n).reduce((port) => last[port].a, improved) : n;
  const taken: Trip[] = [];
  for (let trip = last[end]; trip && trip !== taken[0]; trip = last[trip.a]) taken.push(trip);
  return { taken: taken.reverse(), isCycle: improved !== undefined };
}

/** The most that a walk gains which goes on from the end of `way` to `goal`, and meets no port twice on the way. */
function bestSimple(trips: Trip[], way: number[], goal: number): number {
  const gains = trips
    .filter(({ a, b }) => a === way.at(-1) && (b === goal || !way.includes(b)))
    .map(({ b, x }) => x + (b === goal ? 0 : bestSimple(trips, [...way, b], goal)));
  return Math.max(...gains);
}

function conclude(input: Input): Conclusion {
  const { taken, isCycle } = bestTrips(input);
  const way = [taken[0]?.a ?? 1, ...taken.map(({ b }) => b)];
  const gain = showSum(taken.map(({ x }) => x));
  const marks = { trips: { trail: placesOf(way) } };
  if (isCycle)
    return {
      text: `Each round of ${showWay(way)} gains ${gain}. The trader can get there from port 1, go round any number of times, and still end in port ${input.n}.`,
      marks,
    };
  const best =
    taken.length === 0
      ? 'Staying in port 1 gains 0.'
      : `The journey ${showWay(way)} gains ${gain}, and none without a cycle gains more.`;
  return { text: `${best} No cycle that a journey can take in gains anything.`, marks };
}

export default stdioDefinition<Input>({
  layout,
  // Many right solutions make 2n full passes, at up to ten times the reference solution's gas.
  gasLimits: { js: 8e10, py: 7e10 },
  rules: [
    { text: 'Port `n` can be reached from port 1.', holds: (input) => reaches(input, 1, input.n) },
  ],
  solve(input) {
    const { taken, isCycle } = bestTrips(input);
    return [isCycle ? NO_BOUND : taken.reduce((gain, { x }) => gain + x, 0)];
  },
  solveSlowly(input) {
    const { n, trips } = input;
    if (trips.length > 16) return undefined;
    const isEndless = nodesOf(n).some(
      (port) =>
        bestSimple(trips, [port], port) > 0 && reaches(input, 1, port) && reaches(input, port, n),
    );
    return [isEndless ? NO_BOUND : n === 1 ? 0 : bestSimple(trips, [1], n)];
  },
  conclude,
});
