import { caseOf, type Cases, type StdioArgs, times } from '../../kit/index.ts';
import { type Input, layout, MOST } from './definition.ts';

const runners = (n: number): StdioArgs => caseOf(layout, { n } satisfies Input);

export default {
  examples: [
    {
      args: runners(6),
      expected: '3 6 1 5 2 4\n',
      note: 'The neighbours differ by 3, 5, 4, 3 and 2. Many other orders are right too.',
    },
    {
      args: runners(2),
      expected: 'NO SOLUTION\n',
      note: 'In either order, 1 and 2 stand side by side.',
    },
  ],
  groups: {
    'every small size': () => times(200, (at) => runners(at + 1)),
    // A fixed stride comes round too soon where it shares a factor with n.
    'many small factors': () => [210, 420, 840, 2310, 2520].map(runners),
    // Two or three runners that are left over after whole blocks have no order of their own.
    'just past a block': () => [1000, 1024].flatMap((n) => [1, 2, 3].map((by) => runners(n + by))),
    'longer lines': (random) => [250, 500, 1000, 2000].map((n) => runners(n + random.int(0, 49))),
  },
  large: {
    'the most runners': () => runners(MOST),
    'the most runners, less one': () => runners(MOST - 1),
    'twice an odd number': () => runners(MOST / 2 + 2),
    'a multiple of every prime up to 17': () => runners(510_510),
    'just past a power of two': () => runners(2 ** 17 + 2),
  },
} satisfies Cases<StdioArgs>;
