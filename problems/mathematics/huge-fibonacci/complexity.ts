import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the week',
  most: 1e18,
  families: { 'weeks whose bits are nearly all 1': (n) => caseOf(layout, { n: BigInt(n) - 1n }) },
  solutions: {
    'matrix-power': {
      time: 'log n',
      space: '1',
      hint: 'What any number of weeks does to a pair of neighbours is described by four numbers, and from those follow the four for twice as many weeks.',
    },
    'week-by-week': { time: 'n', space: '1' },
  },
} satisfies Scaling<StdioArgs>;
