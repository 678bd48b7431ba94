import { caseOf, type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import { anyValues, LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const selling = (h: number[], t: number[]): StdioArgs => caseOf(layout, { h, t } satisfies Input);

export default {
  examples: [
    {
      args: selling([40, 15, 25, 60], [30, 30, 30, 60]),
      expected: '25\n15\n-1\n60\n',
      note: 'Three customers make the same offer. The first gets the ticket at 25 and the second the one at 15, which leaves none for the third. An offer of 60 is enough for a price of 60.',
    },
    {
      args: selling([9, 9], [10, 9, 100]),
      expected: '9\n9\n-1\n',
      note: 'Two tickets have the same price, and each is sold once. The last customer finds none left.',
    },
  ],
  groups: {
    ...ordinaryCases(definition),
    'long runs of sold tickets': (random) =>
      times(100, () => {
        const n = random.int(8, 30);
        const t = times(n + 3, () => random.pick([n >> 1, n, n + 1]));
        return selling(anyValues(random, n, n), t);
      }),
    'many tickets and customers': (random) =>
      [125, 250, 500, 1000].map((n) => selling(anyValues(random, n), anyValues(random, n))),
  },
  large: {
    'the most tickets and customers': (random) =>
      selling(anyValues(random, MOST), anyValues(random, MOST)),
    'every offer is enough for any ticket': (random) =>
      selling(
        anyValues(random, MOST),
        times(MOST, () => LARGEST),
      ),
    'one price, and more customers than tickets': () =>
      selling(
        times(MOST - 1000, () => 7),
        times(MOST, (at) => 7 + (at % 3)),
      ),
    'sold from the cheapest up': (random) => {
      const prices = times(MOST, (at) => at + 1);
      return selling(random.shuffle(prices), prices);
    },
  },
} satisfies Cases<StdioArgs>;
