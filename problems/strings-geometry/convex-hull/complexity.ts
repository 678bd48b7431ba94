import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { nineDigits } from '../../kit/worst-cases.ts';
import { layout } from './definition.ts';

/** On a parabola, these are as many nails as have coordinates of nine digits. */
const MOST_CORNERS = 60_000;

const parabola = (n: number) => times(n, (at) => ({ x: 5e8 + at, y: 1e8 + (at - (n >> 1)) ** 2 }));

export default {
  kind: 'growing',
  n: 'the number of nails',
  most: MOST_CORNERS,
  families: {
    'nails that are all corners': (n, random) =>
      caseOf(layout, { points: random.shuffle(parabola(n)) }),
    'scattered nails': (n, random) =>
      caseOf(layout, {
        points: times(n, () => ({ x: nineDigits(random), y: nineDigits(random) })),
      }),
  },
  solutions: {
    'monotone-chain': {
      time: 'n log n',
      space: 'n',
      hint: 'Taken from left to right, a nail can only push the latest few off the lower half of the band, and they never come back.',
    },
    'gift-wrapping': { time: ['n²', 'n × corners'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
