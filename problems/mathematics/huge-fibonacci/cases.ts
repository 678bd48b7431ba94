import { caseOf, type Cases, type StdioArgs, times } from '../../kit/index.ts';
import { QUINTILLION, withDigits } from '../../kit/long-numbers.ts';
import { MODULUS } from '../../kit/residues.ts';
import { type Input, layout } from './definition.ts';

const week = (n: bigint | number): StdioArgs => caseOf(layout, { n: BigInt(n) } satisfies Input);

const around = (n: bigint): StdioArgs[] => [n - 1n, n, n + 1n].map(week);

/** The remainders start over after so many weeks. */
const PERIOD = 2n * BigInt(MODULUS + 1);

// A week is either early or far too late for a loop, so that a program with one fails at once.
export default {
  examples: [
    {
      args: week(10),
      expected: '55\n',
      note: 'From week 0 on, the numbers are 0, 1, 1, 2, 3, 5, 8, 13, 21, 34 and 55.',
    },
    {
      args: week(50),
      expected: '586268941\n',
      note: 'The plant has 12,586,269,025 shoots, which is more than the modulus.',
    },
  ],
  groups: {
    small: () => times(1100, week),
    medium: (random) =>
      [3000, 10_000, 30_000, 100_000, 300_000].map((most) => week(random.int(most / 2, most))),
    'at powers of two': () => times(29, (i) => around(2n ** BigInt(31 + i))).flat(),
    'where the remainders start over': () =>
      [1n, 2n, 499_999_996n].flatMap((turns) => around(turns * PERIOD)),
    late: (random) => times(500, () => week(withDigits(random, random.int(11, 18)))),
    'odd, past 2⁵³': (random) => times(300, () => week(withDigits(random, 18) | 1n)),
    'the latest weeks': () => times(10, (i) => week(QUINTILLION - BigInt(i))),
  },
} satisfies Cases<StdioArgs>;
