import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { longValues, nineDigits } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of days',
  most: MOST,
  families: {
    'levels that rise and fall': (n, random) =>
      caseOf(layout, {
        x: nineDigits(random),
        a: longValues(random, n).map((change) => change * random.pick([1, -1])),
      }),
    'levels that never change': (n) => caseOf(layout, { x: 0, a: times(n, () => 0) }),
  },
  solutions: {
    'count-prefixes': {
      time: 'n log n',
      space: 'n',
      hint: 'A subarray’s sum is the difference of two prefix sums, so keep how often each prefix sum has come.',
    },
    'try-every-subarray': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
