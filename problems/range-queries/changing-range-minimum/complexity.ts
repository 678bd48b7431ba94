import type { StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { pointFamilies } from '../../kit/worst-cases.ts';

export default {
  kind: 'growing',
  n: 'the number of sections, and of queries',
  most: MOST,
  families: pointFamilies,
  solutions: {
    'segment-tree': {
      time: ['n log n', 'n + q log n'],
      space: 'n',
      hint: 'Keep the minimum of each half, each quarter and so on, since a range is made of few such blocks and a section lies in few.',
    },
    'scan-each-range': { time: ['n²', 'n × q'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
