import { caseOf, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of instruments, where the lift `x` grows with it',
  most: MOST,
  families: {
    'loads of about half the instruments': (n, random) =>
      caseOf(layout, {
        x: 40 * n + 80,
        h: times(n, (at) => 10 + ((70 * at) % 150)),
        s: times(n, () => random.int(100, 999)),
      }),
  },
  solutions: {
    'one-row': {
      time: ['n²', 'n × x'],
      space: ['n', 'n + x'],
      hint: 'Of the earlier choices only the room that they leave matters, so keep the best value for each amount of room.',
    },
    'every-set': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
