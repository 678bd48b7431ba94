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
    small: () => times(200, (i) => total(i + 1)),
    medium: (random) => times(20, () => total(random.int(201, 3000))),
    large: (random) => [random.int(MOST / 20, MOST / 10), MOST].map(total),
  },
} satisfies Cases<StdioArgs>;
