import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LITRES } from './definition.ts';

/** Neighbouring Fibonacci numbers are the worst for Euclid's algorithm. A search meets their difference at once. */
function fibonacciJugs(n: number): Args {
  let [smaller, larger] = [1, 2];
  while (smaller + larger <= n) [smaller, larger] = [larger, smaller + larger];
  return [larger, smaller, larger - smaller];
}

export default {
  kind: 'growing',
  n: 'the size of the larger jug',
  most: MAX_LITRES,
  families: {
    // Even jugs never hold an odd target, so a search meets every state.
    'targets that cannot be measured': (n) => [n - (n % 2), n - (n % 2) - 2, 1],
    'jugs whose sizes are Fibonacci numbers': fibonacciJugs,
  },
  solutions: {
    bfs: { time: ['n', 'x + y'], space: ['n', 'x + y'] },
    gcd: {
      time: ['log n', 'log min(x, y)'],
      space: '1',
      in: { js: { space: ['log n', 'log min(x, y)'] } },
      hint: 'Whatever divides the sizes of both jugs divides every amount that they can ever hold.',
    },
  },
} satisfies Scaling<Args>;
