import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { LARGEST, layout, MOST } from './definition.ts';

const MOST_PER_BAND = LARGEST / MOST;

export default {
  kind: 'growing',
  n: 'the number of bands, where their sizes grow with it',
  most: MOST,
  families: {
    'large bands': (n, random) =>
      caseOf(layout, { bands: times(n, () => ({ x: MOST_PER_BAND * n - random.int(0, 4 * n) })) }),
  },
  solutions: {
    sieve: {
      time: ['n log n', 'n + largest × log largest'],
      space: ['n', 'n + largest'],
      hint: 'Finding a number’s multiples is easier than finding its divisors, so count for all sizes at once.',
    },
    'every-length': { time: ['n²', 'n × largest'], space: '1', in: { js: { space: 'n' } } },
  },
} satisfies Scaling<StdioArgs>;
