import type { Random } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { dearShortCuts } from '../../kit/worst-cases.ts';
import { type Args, MAX_CITIES } from './definition.ts';

function moreStopsForLess(n: number, random: Random): Args {
  const flights = dearShortCuts(random, n, 1, 1).map(({ a, b, c }) => [a - 1, b - 1, c]);
  return [n, flights, 0, n - 1, n >> 1];
}

export default {
  kind: 'growing',
  n: 'the number of cities, with about twice as many flights, and half as many stops allowed',
  most: MAX_CITIES,
  reach: 512,
  families: { 'journeys that get cheaper with every stop': moreStopsForLess },
  solutions: {
    bfs: {
      time: ['n²', 'n + k × flights'],
      space: ['n', 'n + flights'],
      hint: 'Go one flight further in each round, and keep only the lowest price of each city, so that nothing needs to be put in order.',
    },
    'bellman-ford': { time: ['n²', 'k × (n + flights)'], space: 'n' },
  },
} satisfies Scaling<Args>;
