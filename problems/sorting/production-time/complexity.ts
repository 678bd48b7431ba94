import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of machines and of parts, where the seconds for a part grow with it',
  most: MOST,
  families: {
    'many slow machines': (n, random) =>
      caseOf(layout, { t: n, k: times(n, () => random.int(n, 2 * n)) }),
  },
  solutions: {
    'search-the-time': {
      time: ['n log n', 'n log(t × k)'],
      space: 'n',
      hint: 'One pass says whether a given time is enough, and every time after one that is enough is enough too.',
    },
    'part-by-part': { time: ['n²', 't × n'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
