import type { StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { pointFamilies } from '../../kit/worst-cases.ts';

export default {
  kind: 'growing',
  n: 'the number of shelves, and of queries',
  most: MOST,
  families: pointFamilies,
  solutions: {
    'fenwick-tree': {
      time: ['n log n', '(n + q) log n'],
      space: 'n',
      hint: 'Keep the sums of blocks whose lengths are powers of 2, so that any prefix is made of few and any shelf lies in few.',
    },
    'add-each-range': { time: ['n²', 'n × q'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
