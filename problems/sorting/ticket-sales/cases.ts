import { caseOf, type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import { anyValues, LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const selling = (h: number[], t: number[]): StdioArgs => caseOf(layout, { h, t } satisfies Input);

/** Where a tree gains a level, or the last block is just full. */
const roundAbout = (sizes: number[]): number[] => sizes.flatMap((n) => [n - 1, n, n + 1]);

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
    'large prices that nearly agree': (random) =>
      times(60, () => {
        const near = () => times(random.int(2, 8), () => LARGEST - random.int(0, 4));
        return selling(near(), near());
      }),
    'sold out, at round sizes': (random) =>
      roundAbout([32, 64, 128, 256]).map((n) => {
        const h = anyValues(random, n, 4 * n);
        return selling(h, [...random.shuffle(h).slice(n >> 1), ...times(n, () => 4 * n)]);
      }),
    'few customers, at round sizes': (random) =>
      roundAbout([512, 1000, 1024, 2048, 4096]).map((n) =>
        selling(random.shuffle(times(n, (at) => at + 1)), [
          n + 1,
          n,
          n,
          1,
          1,
          3,
          3,
          3,
          n >> 1,
          n >> 1,
        ]),
      ),
    'few tickets': (random) =>
      [1, 2, 5].map((n) =>
        selling(
          times(n, () => LARGEST - random.int(0, 9)),
          [...anyValues(random, 1100, 99), ...times(n + 1, () => LARGEST)],
        ),
      ),
    'a long way back past sold tickets': () => {
      const prices = times(1100, (at) => at + 1);
      return [selling(prices, [...prices.slice(1), LARGEST, LARGEST])];
    },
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
