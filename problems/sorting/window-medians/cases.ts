import { caseOf, type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import { anyValues, ascending, LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const sliding = (k: number, x: number[]): StdioArgs => caseOf(layout, { k, x } satisfies Input);

export default {
  examples: [
    {
      args: sliding(3, [5, 90, 6, 4, 4, 12, 7]),
      expected: '6 6 4 4 7\n',
      note: 'The windows are (5, 90, 6), (90, 6, 4) and so on. The stray 90 is never in the middle. Both 4s count.',
    },
    {
      args: sliding(4, [8, 2, 10, 4, 9]),
      expected: '4 4\n',
      note: 'In order, the windows are (2, 4, 8, 10) and (2, 4, 9, 10). Of the two middle values, take the lower.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1700, items: 200 }),
    'long slides': (random) =>
      times(300, () =>
        sliding(random.int(2, 9), anyValues(random, random.int(10, 30), random.pick([2, 4, 30]))),
      ),
    'rising or falling': (random) =>
      times(40, (at) => {
        const x = ascending(anyValues(random, random.int(10, 40), 50));
        return sliding(random.int(2, 10), at % 2 === 0 ? x : x.reverse());
      }),
    'large values that nearly agree': (random) =>
      times(60, () =>
        sliding(
          random.int(2, 9),
          times(random.int(10, 30), () => LARGEST - random.int(0, 4)),
        ),
      ),
    'a median that leaps between the extremes': (random) =>
      [15, 16, 17, 63, 64, 65].map((k) =>
        sliding(
          k,
          times(256, (at) => (at % 2 === 0 ? random.int(1, 40) : LARGEST + 1 - random.int(1, 40))),
        ),
      ),
    'windows of half the list': (random) =>
      [100, 200, 400, 800].map((n) => sliding(n / 2, anyValues(random, n))),
  },
  large: {
    'windows of half the longest list': (random) => sliding(MOST / 2, anyValues(random, MOST)),
    'wide windows of few values, with over 2¹⁶ of one': (random) =>
      sliding(
        70_001,
        times(MOST, (at) => (at < 70_000 ? 2 : random.pick([1, 3]))),
      ),
    'windows of two': (random) => sliding(2, anyValues(random, MOST)),
    'windows of one': (random) => sliding(1, anyValues(random, MOST)),
    'one window, in falling order': (random) =>
      sliding(MOST, ascending(anyValues(random, MOST)).reverse()),
    // What leaves and what comes are far apart in order, so blocks run empty and heaps fill with the stale.
    'long rises and falls': (random) => {
      const rise = (n: number) => ascending(anyValues(random, n));
      return sliding(4096, [
        ...rise(10_000),
        ...rise(10_000).reverse(),
        ...rise(6000),
        ...rise(6768),
      ]);
    },
  },
} satisfies Cases<StdioArgs>;
