import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { longRange, MOST } from '../../kit/value-lists.ts';
import { layout } from './definition.ts';

/** Add, ask, assign, ask. */
const TAGS = '1323';

const sixDigits = (random: Random): number => random.int(1e5, 9e5);

export default {
  kind: 'growing',
  n: 'the number of sections, and of queries',
  most: MOST,
  families: {
    'long ranges of every kind': (n, random) =>
      caseOf(layout, {
        t: times(n, () => sixDigits(random)),
        queries: times(n, (at) => ({
          tag: TAGS[at % TAGS.length],
          ...longRange(random, n),
          x: sixDigits(random),
        })),
      }),
  },
  solutions: {
    'lazy-segment-tree': {
      time: ['n log n', 'n + q log n'],
      space: 'n',
      hint: 'When an update covers a whole block, change only that block’s sum, and leave a note for its parts until they are needed.',
    },
    'walk-each-range': { time: ['n²', 'n × q'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
