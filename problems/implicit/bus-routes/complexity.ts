import { type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_ROUTES } from './definition.ts';

const FIRST_STOP = 100_000;
const SHORT_ROUTE = 4;

/** The journey is from the first stop listed to the last. Stops are given from 0 to `n`, and get other numbers. */
function journey(n: number, random: Random, routes: number[][]): Args {
  const names = random.shuffle(times(n + 1, (stop) => FIRST_STOP + stop));
  const named = routes.map((route) => route.map((stop) => names[stop]));
  return [random.shuffle(named), named[0][0], named.at(-1)!.at(-1)!];
}

/** Each bus starts where the one before it ends. */
const endToEnd = (buses: number, stops: number): number[][] =>
  times(buses, (bus) => times(stops, (at) => bus * (stops - 1) + at));

const shortRoutes = (n: number): number[][] => endToEnd(Math.floor(n / SHORT_ROUTE), SHORT_ROUTE);

export default {
  kind: 'growing',
  n: 'the total length of the routes',
  most: SHORT_ROUTE * MAX_ROUTES,
  families: {
    'two long routes': (n, random) => journey(n, random, endToEnd(2, n >> 1)),
    'journeys with many changes': (n, random) => journey(n, random, shortRoutes(n)),
    'many buses that share a stop': (n, random) =>
      journey(
        n,
        random,
        shortRoutes(n).map((route) => route.with(1, n)),
      ),
  },
  solutions: {
    bfs: {
      time: 'n',
      space: 'n',
      hint: 'Note which buses call at each stop, and never board a bus or wait at a stop for a second time.',
    },
    'stops-only': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
