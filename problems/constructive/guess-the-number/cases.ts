import { caseOf, type Cases, type StdioArgs, times } from '../../kit/index.ts';
import { type Input, LARGEST, layout } from './definition.ts';

const hiding = (x: number): StdioArgs => caseOf(layout, { x } satisfies Input);

export default {
  examples: [
    {
      args: hiding(12),
      expected: '! 12\n',
      shown: {
        input: '12',
        output:
          'you:   ? 20\njudge: NO\nyou:   ? 11\njudge: YES\nyou:   ? 12\njudge: NO\nyou:   ! 12',
      },
      note: 'The number is over 11, and is not over 12. These were lucky questions: a real strategy must work for every secret.',
    },
    {
      args: hiding(LARGEST),
      expected: '! 1000000000\n',
      shown: { input: '1000000000', output: 'you:   ? 999999999\njudge: YES\nyou:   ! 1000000000' },
      note: 'Only one allowed number is greater than 999,999,999.',
    },
  ],
  groups: {
    lowest: () => times(300, (i) => hiding(1 + i)),
    highest: () => times(300, (i) => hiding(LARGEST - i)),
    'beside powers of two': () =>
      times(28, (i) => [-1, 0, 1].map((by) => hiding(2 ** (i + 2) + by))).flat(),
    'beside the first midpoints': () =>
      times(31, (i) => [-1, 0, 1].map((by) => hiding(((i + 1) * LARGEST) / 32 + by))).flat(),
    // 2³⁰ is little more than 10⁹, so most of these take any strategy all 30 questions.
    anywhere: (random) => times(1200, () => hiding(random.int(1, LARGEST))),
  },
} satisfies Cases<StdioArgs>;
