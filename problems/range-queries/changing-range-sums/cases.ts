import { ask, mixedQueries, pointCase, type PointQuery, set } from '../../kit/changing-lists.ts';
import { type Cases, ordinaryCases, type Random, type StdioArgs, times } from '../../kit/index.ts';
import { FULL_SIZES, lookAlikeRanges, rangesAt, seams } from '../../kit/telling-ranges.ts';
import {
  anyRange,
  anyValues,
  everyRange,
  LARGEST,
  longRange,
  MOST,
} from '../../kit/value-lists.ts';
import definition from './definition.ts';

const anyUpdate = (random: Random, n: number): PointQuery =>
  set(random.int(1, n), random.int(1, LARGEST));

/** Ranges that a cache may confuse, and then an update at each seam, with the sums that it changes. */
const atSeams = (random: Random, n: number): PointQuery[] => [
  ...lookAlikeRanges(random, n).map(ask),
  ...random
    .shuffle(seams(n))
    .flatMap((k) => [
      set(k, random.int(1, LARGEST)),
      ...rangesAt(k, n).map(ask),
      ask({ a: 1, b: n }),
    ]),
];

function mostOfAnyLength(random: Random): StdioArgs {
  const last = atSeams(random, MOST);
  return pointCase(anyValues(random, MOST), [
    ...times(MOST - last.length, () =>
      random.chance(0.5) ? anyUpdate(random, MOST) : ask(anyRange(random, MOST)),
    ),
    ...last,
  ]);
}

export default {
  examples: [
    {
      args: pointCase(
        [4, 1, 6, 2, 5],
        [ask({ a: 2, b: 4 }), set(3, 10), ask({ a: 2, b: 4 }), ask({ a: 1, b: 2 })],
      ),
      expected: '9\n13\n5\n',
      note: 'The update replaces the 6 with 10, so the same range grows by 4. It prints nothing itself.',
    },
    {
      args: pointCase([LARGEST, 7, LARGEST], [set(2, 3), set(2, LARGEST), ask({ a: 1, b: 3 })]),
      expected: '3000000000\n',
      note: 'Only the later of the two updates still counts. The sum is past a signed 32-bit integer.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1600, items: 200 }),
    'items set again and again': (random) =>
      times(400, () => mixedQueries(random, anyRange, random.int(1, 5), random.int(4, 12), 9)),
    'every range, after an update': (random) =>
      times(17, (less) => {
        const n = less + 1;
        const update = anyUpdate(random, n);
        return pointCase(anyValues(random, n), [update, ...everyRange(n).map(ask)]);
      }),
    'updates at the seams of full trees and blocks': (random) =>
      FULL_SIZES.map((n) => pointCase(anyValues(random, n), atSeams(random, n))),
    'many updates in a row': (random) =>
      [256, 4200].map((count) => {
        const whole = ask({ a: 1, b: 600 });
        return pointCase(anyValues(random, 600), [
          whole,
          ...times(count, () => anyUpdate(random, 600)),
          whole,
          ask(longRange(random, 600)),
        ]);
      }),
    'long ranges': (random) =>
      [250, 500, 1000, 2000].map((n) => mixedQueries(random, longRange, n)),
  },
  large: {
    'the most long ranges and updates': (random) => mixedQueries(random, longRange, MOST),
    'the most ranges of any length': mostOfAnyLength,
    'the largest sums, while the first item changes': () =>
      pointCase(
        times(MOST, () => LARGEST),
        times(MOST, (at) =>
          at % 2 === 0 ? set(1, LARGEST - at) : ask({ a: 1, b: MOST + 1 - at }),
        ),
      ),
  },
} satisfies Cases<StdioArgs>;
