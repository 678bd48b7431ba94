import { caseOf, type Cases, type StdioArgs, times } from '../../kit/index.ts';
import { type Input, layout, MOST } from './definition.ts';

const total = (n: number): StdioArgs => caseOf(layout, { n } satisfies Input);

export default {
  examples: [
    {
      args: total(4),
      expected: '8\n',
      note: 'They are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1, 2+2, 1+3, 3+1 and 4.',
    },
    {
      args: total(7),
      expected: '63\n',
      note: 'There are 64 ways to write 7 as a sum in order, but no face shows a 7.',
    },
  ],
  groups: {
    // From 17 on they run downwards, so a search fails at once and not after a dozen near misses.
    small: () => [...times(16, (i) => i + 1), ...times(184, (i) => 200 - i)].map(total),
    medium: (random) => times(20, () => total(random.int(201, 3000))),
  },
  large: {
    'the largest total': () => total(MOST),
    'nearly the largest total': (random) => total(random.int(0.9 * MOST, MOST - 1)),
    'a total past 2¹⁶': (random) => total(random.int(2 ** 16 + 1, MOST / 10)),
  },
} satisfies Cases<StdioArgs>;
