import type { Random } from '../../kit/index.ts';
import { linksAlong } from '../../kit/link-cases.ts';
import { nodesOf } from '../../kit/links.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_STOPS } from './definition.ts';

/** Both colours run all along one line, which starts at stop 0. */
function oneLine(n: number, random: Random): Args {
  const stops = [0, ...random.shuffle(nodesOf(n - 1))];
  const rides = linksAlong(stops).map(({ a, b }) => [a, b]);
  return [n, random.shuffle(rides), random.shuffle(rides)];
}

export default {
  kind: 'growing',
  n: 'the number of stops, with about twice as many edges',
  most: MAX_STOPS,
  reach: 1024,
  families: {
    'one long line': oneLine,
    'rides to and from one stop': (n) => [
      n,
      nodesOf(n - 1).map((stop) => [0, stop]),
      nodesOf(n - 1).map((stop) => [stop, 0]),
    ],
  },
  solutions: {
    bfs: {
      time: ['n', 'n + edges'],
      space: ['n', 'n + edges'],
      hint: 'List the rides that leave each stop, and let one search visit each stop at most once for each colour.',
    },
  },
} satisfies Scaling<Args>;
