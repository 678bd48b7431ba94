import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of corners',
  most: MOST,
  families: {
    'fences along a parabola': (n) =>
      caseOf(layout, { corners: times(n, (at) => ({ x: 1e8 + at, y: 1e8 + at * at })) }),
  },
  solutions: {
    shoelace: {
      time: 'n',
      space: 'n',
      hint: 'Each edge makes a triangle with the origin, and with their signs those triangles add up to the field.',
    },
    trapezoids: { time: 'n', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
