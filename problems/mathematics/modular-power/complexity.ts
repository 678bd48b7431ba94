import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { nineDigits } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of queries, where the exponents grow with it',
  most: MOST,
  families: {
    'large exponents': (n, random) =>
      caseOf(layout, {
        queries: times(n, () => ({ a: nineDigits(random), b: n - 1 })),
      }),
  },
  solutions: {
    squaring: {
      time: ['n log n', 'n log b'],
      space: 'n',
      in: { cpp: { space: '1' } },
      hint: 'Squaring a power doubles its exponent in one step.',
    },
    multiply: { time: ['n²', 'n × b'], space: '1' },
  },
} satisfies Scaling<StdioArgs>;
