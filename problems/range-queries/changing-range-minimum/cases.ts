import { ask, mixedQueries, pointCase, set } from '../../kit/changing-lists.ts';
import {
  type Cases,
  indices,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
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

/** Each update raises the least value of all, of which there are so many copies, and a long range is asked about after it. */
function raising(random: Random, n: number, updates: number, copies = 1): StdioArgs {
  const order = random.shuffle(indices(n));
  const x = indices(n);
  for (const [less, at] of order.entries()) x[at] = Math.floor(less / copies) + 1;
  const queries = order
    .slice(0, updates)
    .flatMap((at) => [set(at + 1, random.int(n + 1, 2 * n)), ask(longRange(random, n))]);
  return pointCase(x, queries);
}

/** The largest values, upwards, so that ranges that begin apart have different answers. */
const rising = (n: number): number[] => times(n, (at) => LARGEST - n + at + 1);

/** Each seam in turn holds the least value, and is then raised as far as can be. */
function dippingAtSeams(random: Random, x: number[]): StdioArgs {
  const n = x.length;
  const whole = ask({ a: 1, b: n });
  return pointCase(x, [
    ...lookAlikeRanges(random, n).map(ask),
    ...seams(n).flatMap((k) => rangesAt(k, n).map(ask)),
    ...random
      .shuffle(seams(n))
      .flatMap((k) => [
        set(k, random.int(1, LARGEST - n)),
        whole,
        ...rangesAt(k, n).map(ask),
        set(k, LARGEST),
        whole,
      ]),
  ]);
}

export default {
  examples: [
    {
      args: pointCase(
        [7, 2, 9, 4, 6],
        [ask({ a: 1, b: 4 }), set(2, 8), ask({ a: 1, b: 4 }), ask({ a: 2, b: 3 })],
      ),
      expected: '2\n4\n8\n',
      note: 'The update raises the 2 to 8. The least of the first four is then the 4.',
    },
    {
      args: pointCase([5], [ask({ a: 1, b: 1 }), set(1, LARGEST), ask({ a: 1, b: 1 })]),
      expected: '5\n1000000000\n',
      note: 'A list may have one value, and a minimum may be as large as any value can be.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1600, items: 200 }),
    'the minimum is raised': (random) =>
      times(200, () => raising(random, random.int(2, 12), random.int(1, 4))),
    'many updates': (random) =>
      times(200, () => mixedQueries(random, anyRange, random.int(3, 20), random.int(6, 20), 50)),
    'every range, after an update': (random) =>
      times(18, (less) => {
        const n = less + 1;
        const update = set(random.int(1, n), random.int(1, LARGEST));
        return pointCase(anyValues(random, n), [update, ...everyRange(n).map(ask)]);
      }),
    'every value is raised, with ties': (random) =>
      [2, 3].map((copies) => raising(random, 400 * copies, 400 * copies, copies)),
    'the minimum at the seams of full trees and blocks': (random) =>
      FULL_SIZES.map((n) => dippingAtSeams(random, rising(n))),
    'whole blocks of the largest value': (random) => [
      dippingAtSeams(
        random,
        times(3100, () => LARGEST),
      ),
    ],
    'long ranges': (random) =>
      [257, 513, 1025, 2049].map((n) => mixedQueries(random, longRange, n)),
  },
  large: {
    'the minimum is raised, just past a power of 2': (random) =>
      raising(random, 2 ** 17 + 1, MOST / 2),
    'the most ranges of any length': (random) => mixedQueries(random, anyRange, MOST),
    'one value, changed most often': (random) => mixedQueries(random, anyRange, 1, MOST),
    'the minimum at the seams of the longest list': (random) =>
      dippingAtSeams(random, rising(MOST)),
  },
} satisfies Cases<StdioArgs>;
