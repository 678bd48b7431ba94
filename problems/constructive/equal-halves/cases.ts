import { caseOf, type Cases, type StdioArgs, times } from '../../kit/index.ts';
import { type Input, layout, MOST } from './definition.ts';

const weights = (n: number): StdioArgs => caseOf(layout, { n } satisfies Input);

/** One for each remainder modulo 4. */
const fourFrom = (n: number): StdioArgs[] => times(4, (more) => weights(n + more));

export default {
  examples: [
    {
      args: weights(8),
      expected: 'YES\n3\n3 7 8\n5\n1 2 4 5 6\n',
      note: 'Both pans weigh 18. Other splits are right too.',
    },
    {
      args: weights(2),
      expected: 'NO\n',
      note: 'One gram does not balance two, and neither may be left out.',
    },
  ],
  groups: {
    'every small size': () => times(300, (at) => weights(at + 1)),
    'more weights': (random) =>
      [500, 1000, 2000, 4000].flatMap((n) => fourFrom(n + random.int(0, 400))),
    // From here on, n(n + 1) and then the total pass a signed 32-bit integer.
    'past 32 bits': () => [46_341, 65_536].flatMap(fourFrom),
  },
  large: {
    'the most weights': () => weights(MOST),
    'the most weights, less one': () => weights(MOST - 1),
    'the most weights, less two': () => weights(MOST - 2),
    'the most weights, less three': () => weights(MOST - 3),
  },
} satisfies Cases<StdioArgs>;
