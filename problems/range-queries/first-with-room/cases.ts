import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { anyValues, LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const booking = (h: number[], r: number[]): StdioArgs => caseOf(layout, { h, r } satisfies Input);

/** Only the last few ferries can take any group, and they fill up before all have come. */
const roomAtTheEnd = (random: Random, n: number, m: number): StdioArgs =>
  booking(
    [...anyValues(random, n - 5, 99), ...times(5, () => 100 * m)],
    times(m, () => random.int(100, 1000)),
  );

export default {
  examples: [
    {
      args: booking([3, 9, 5, 6], [5, 5, 4, 7, 2]),
      expected: '2\n3\n2\n0\n1\n',
      note: 'The first group takes ferry 2, though ferry 3 would fit it exactly. The 4 seats that it leaves go to the third group. No ferry has 7 by then.',
    },
    {
      args: booking([4, 4], [5, 4, 3, 2, 1]),
      expected: '0\n1\n2\n0\n2\n',
      note: 'A group is never split, so the 5 is turned away from 8 free seats. Later groups are still served.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1600, items: 200 }),
    'ferries that fill up': (random) =>
      times(400, () =>
        booking(anyValues(random, random.int(2, 18), 12), anyValues(random, random.int(4, 20), 7)),
      ),
    'room only at the far end': (random) =>
      [129, 257, 513, 1025].map((n) => roomAtTheEnd(random, n, n)),
  },
  large: {
    'the most groups, with room only at the far end': (random) => roomAtTheEnd(random, MOST, MOST),
    'the most ferries and groups': (random) =>
      booking(anyValues(random, MOST), anyValues(random, MOST)),
    'every group fills a ferry, until none is left': () =>
      booking(
        times(2 ** 17 + 1, () => LARGEST),
        times(MOST, () => LARGEST),
      ),
  },
} satisfies Cases<StdioArgs>;
