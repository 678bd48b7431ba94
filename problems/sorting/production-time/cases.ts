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

const making = (t: number, k: number[]): StdioArgs => caseOf(layout, { t, k } satisfies Input);

const nearLargest = (random: Random): number => LARGEST - random.int(0, 1e6);

/** Each number of digits is as likely as another. */
const ofAnyScale = (random: Random): number => {
  const most = 10 ** random.int(1, 9);
  return random.int(most / 10, most);
};

export default {
  examples: [
    {
      args: making(9, [4, 3, 10]),
      expected: '15\n',
      note: 'In 15 seconds the machines make 3, 5 and 1 parts. In 14 the second has made only 4, and half-made parts do not count.',
    },
    {
      args: making(5, [LARGEST, LARGEST]),
      expected: '3000000000\n',
      note: 'Two rounds give four parts, so a third is needed. It makes one part too many, which does no harm.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1500, items: 200 }),
    'larger orders': (random) =>
      times(400, () => making(random.int(5, 200), anyValues(random, random.int(1, 5), 30))),
    'more and more parts': (random) =>
      [100, 1000, 10_000, 100_000].map((t) => making(t, anyValues(random, 2, 9))),
    'times past 2⁵³': (random) =>
      times(150, () =>
        making(
          nearLargest(random),
          times(random.int(1, 4), () => nearLargest(random)),
        ),
      ),
    'times just past 2³¹, 2³² and 2⁵³': (random) =>
      [31, 32, 53].flatMap((bits) =>
        times(12, (at) => {
          const k = times(1 + (at % 2), () => nearLargest(random));
          return making(k.length * Math.ceil(2 ** bits / k[0]) + random.int(0, 2), k);
        }),
      ),
    'machines of every scale': (random) =>
      times(200, () =>
        making(
          ofAnyScale(random),
          times(random.int(2, 12), () => ofAnyScale(random)),
        ),
      ),
    'one fast machine, and slow ones that still count': (random) =>
      [1, 2, 10, 100, 1000].flatMap((n) =>
        [1, 3, 1000].map((fast) =>
          making(
            LARGEST,
            random.shuffle([fast, ...times(n, () => random.int(LARGEST / 10, LARGEST))]),
          ),
        ),
      ),
    'counts past 64 bits': (random) =>
      times(120, (more) =>
        making(
          random.pick([1, 1000, LARGEST]),
          random.shuffle([...times(10 + more, () => 1), ...times(more % 2, () => LARGEST)]),
        ),
      ),
    'many machines': (random) => [125, 250, 500, 1000].map((n) => making(n, anyValues(random, n))),
  },
  large: {
    'the most machines, all slow': (random) =>
      making(
        LARGEST,
        times(MOST, () => nearLargest(random)),
      ),
    'the most fast machines, and a slow one': () =>
      making(LARGEST, [LARGEST, ...times(MOST - 1, () => 1)]),
    'the most machines, for a small order': (random) => making(1000, anyValues(random, MOST)),
  },
} satisfies Cases<StdioArgs>;
