import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { FULL_SIZES, lookAlikeRanges, rangesAt, seams } from '../../kit/telling-ranges.ts';
import { anyRange, anyValues, longRange, MOST, type Range } from '../../kit/value-lists.ts';
import definition, { type Input, LARGEST, layout, type Query } from './definition.ts';

const handling = (t: number[], queries: Query[]): StdioArgs =>
  caseOf(layout, { t, queries } satisfies Input);

const add = (range: Range, x: number): Query => ({ tag: '1', ...range, x });
const assign = (range: Range, x: number): Query => ({ tag: '2', ...range, x });
const ask = (range: Range): Query => ({ tag: '3', ...range });

const anyQueries = (
  random: Random,
  n: number,
  q: number,
  rangeIn: typeof anyRange,
  most = LARGEST,
): Query[] =>
  times(q, () => random.pick([add, assign, ask])(rangeIn(random, n), random.int(1, most)));

const mixed = (
  random: Random,
  n: number,
  q: number,
  rangeIn: typeof anyRange,
  most = LARGEST,
): StdioArgs => handling(anyValues(random, n, most), anyQueries(random, n, q, rangeIn, most));

function shortRange(random: Random, n: number): Range {
  const a = random.int(1, n);
  return { a, b: Math.min(n, a + random.int(0, 3)) };
}

/** Several updates wait in the same nodes, with no question between them to push them down. */
function piledUp(random: Random): StdioArgs {
  const n = random.int(2, 9);
  const range = () => (random.chance(0.5) ? { a: 1, b: n } : anyRange(random, n));
  return handling(anyValues(random, n, 9), [
    ...times(random.int(2, 4), () => random.pick([add, assign])(range(), random.int(1, 9))),
    ...times(2, () => ask(anyRange(random, n))),
  ]);
}

/** Nearly every query adds nearly the most to all the items, so sums pass 2⁵³ from a quarter of the way on. */
const growing = (random: Random): StdioArgs =>
  handling(
    anyValues(random, MOST, LARGEST),
    times(MOST, (at) =>
      at % 50 === 49
        ? ask(longRange(random, MOST))
        : add({ a: 1, b: MOST }, LARGEST - random.int(0, 9)),
    ).with(-1, ask({ a: 1, b: MOST })),
  );

/** Ranges that a cache may confuse, and then an update from each seam, with the sums on both sides. */
const atSeams = (random: Random, n: number): Query[] => [
  ...lookAlikeRanges(random, n).map(ask),
  ...random
    .shuffle(seams(n))
    .flatMap((k) => [
      random.pick([add, assign])(random.pick(rangesAt(k, n)), random.int(1, LARGEST)),
      ...rangesAt(k, n).map(ask),
    ]),
];

/** A range is rebuilt and then raised so many times, by the most, before anything is asked. */
const raisedAgain = (random: Random, n: number, range: Range, count: number): StdioArgs =>
  handling(anyValues(random, n, LARGEST), [
    assign(range, LARGEST),
    ...times(count, () => add(range, LARGEST)),
    ask({ a: range.b, b: range.b }),
    assign({ a: range.a, b: range.a }, 1),
    ask({ a: 1, b: n }),
  ]);

/** The total passes 2⁵³, is changed a little, and then falls. What was rounded on the way stays wrong. */
function risingAndFalling(random: Random, n: number): StdioArgs {
  const whole = { a: 1, b: n };
  return handling(anyValues(random, n, LARGEST), [
    ...anyQueries(random, n, MOST / 20, shortRange),
    ...times(70_000, () => add(whole, LARGEST - random.int(0, 9))),
    ...anyQueries(random, n, 100, shortRange).flatMap((query) => [query, ask(whole)]),
    assign({ a: 2, b: n - 1 }, 1),
    ask(whole),
    ...atSeams(random, n),
  ]);
}

export default {
  examples: [
    {
      args: handling(
        [4, 1, 6, 2, 5],
        [
          add({ a: 1, b: 3 }, 2),
          ask({ a: 2, b: 4 }),
          assign({ a: 3, b: 5 }, 1),
          ask({ a: 1, b: 5 }),
        ],
      ),
      expected: '13\n12\n',
      note: 'The list becomes 6, 3, 8, 2, 5, and then 6, 3, 1, 1, 1.',
    },
    {
      args: handling(
        [7, 7],
        [
          add({ a: 1, b: 2 }, 5),
          assign({ a: 1, b: 2 }, 3),
          add({ a: 1, b: 2 }, 1),
          ask({ a: 2, b: 2 }),
        ],
      ),
      expected: '4\n',
      note: 'The order matters. The assignment wipes out the 5 that was added before it, but not the 1 that comes after.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1200, items: 200 }),
    'updates piled up': (random) => times(600, () => piledUp(random)),
    'many queries': (random) =>
      times(200, () => mixed(random, random.int(3, 20), random.int(8, 24), anyRange, 20)),
    'sums past 32 bits': (random) =>
      [60, 80].map((n) =>
        handling(
          anyValues(random, n, LARGEST),
          times(n, () => [add({ a: 1, b: n }, LARGEST), ask(longRange(random, n))]).flat(),
        ),
      ),
    'waiting additions past 32 bits': () => [
      handling([1, 1], [...times(2200, () => add({ a: 1, b: 2 }, LARGEST)), ask({ a: 2, b: 2 })]),
    ],
    'an assignment raised to 10⁹, or past 32 bits': (random) => [
      raisedAgain(random, 4, { a: 1, b: 4 }, 999),
      raisedAgain(random, 4, { a: 1, b: 4 }, 4400),
      raisedAgain(random, 30, { a: 8, b: 9 }, 4400),
    ],
    'updates at the seams of full trees and blocks': (random) =>
      FULL_SIZES.map((n) => handling(anyValues(random, n, LARGEST), atSeams(random, n))),
    'long ranges': (random) => [200, 400, 800, 1600].map((n) => mixed(random, n, n, longRange)),
  },
  large: {
    'the largest sums': growing,
    'the most queries of any length': (random) => mixed(random, MOST, MOST, anyRange),
    'sums that rise and fall, just past a power of 2': (random) =>
      risingAndFalling(random, 2 ** 17 + 1),
  },
} satisfies Cases<StdioArgs>;
