import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { nineDigits } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

const COORDINATES = ['x1', 'y1', 'x2', 'y2', 'x3', 'y3'];

export default {
  kind: 'growing',
  n: 'the number of tests',
  most: MOST,
  families: {
    'scattered points': (n, random) =>
      caseOf(layout, {
        tests: times(n, () =>
          Object.fromEntries(COORDINATES.map((name) => [name, nineDigits(random)])),
        ),
      }),
  },
  solutions: {
    'cross-product': {
      time: ['n', 't'],
      space: ['n', 't'],
      in: { cpp: { space: '1' } },
      hint: 'The sign of one cross product settles a test, whatever the other tests hold.',
    },
  },
} satisfies Scaling<StdioArgs>;
