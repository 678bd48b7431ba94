import {
  collidingInCpp,
  collidingInJavaScript,
  collidingInPython,
} from '../../kit/colliding-keys.ts';
import {
  caseOf,
  type Cases,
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
  type Range,
} from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const asking = (x: number[], queries: Range[]): StdioArgs =>
  caseOf(layout, { x, queries } satisfies Input);

const withRanges = (random: Random, x: number[], q: number, rangeIn = anyRange): StdioArgs =>
  asking(
    x,
    times(q, () => rangeIn(random, x.length)),
  );

/** Large values, drawn from only so many. */
function repeating(random: Random, n: number, kinds: number): number[] {
  const values = anyValues(random, kinds);
  return times(n, () => random.pick(values));
}

/** No two are the same. */
const allDifferent = (random: Random, n: number): number[] =>
  random.shuffle(times(n, (at) => LARGEST - 5000 * at - random.int(0, 4999)));

/** Ranges that a cache may confuse, and those that begin or end at a seam. */
const atSeams = (random: Random, x: number[]): StdioArgs =>
  asking(x, [
    ...lookAlikeRanges(random, x.length),
    ...seams(x.length).flatMap((k) => rangesAt(k, x.length)),
  ]);

export default {
  examples: [
    {
      args: asking(
        [5, 8, 5, 2, 8, 8],
        [
          { a: 1, b: 6 },
          { a: 1, b: 3 },
          { a: 5, b: 6 },
          { a: 3, b: 5 },
        ],
      ),
      expected: '3\n2\n1\n3\n',
      note: 'The last query holds 5, 2 and 8. It does not matter that two of them also come before it.',
    },
    {
      args: asking(
        [LARGEST, 1, LARGEST],
        [
          { a: 2, b: 3 },
          { a: 1, b: 1 },
          { a: 2, b: 3 },
        ],
      ),
      expected: '2\n1\n2\n',
      note: 'A query may come twice, and is answered each time. The answers keep the order of the queries.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { items: 200 }),
    'every range': (random) =>
      times(42, (at) => {
        const n = 3 + (at % 14);
        return asking(repeating(random, n, random.int(2, n)), random.shuffle(everyRange(n)));
      }),
    'the seams of full trees and blocks': (random) =>
      FULL_SIZES.map((n) => atSeams(random, repeating(random, n, n))),
    'many ranges with one end': (random) => [
      withRanges(random, repeating(random, 40, 40), 1100, (_, n) => ({
        a: random.int(1, n),
        b: n,
      })),
      withRanges(random, repeating(random, 40, 40), 1100, (_, n) => ({
        a: 1,
        b: random.int(1, n),
      })),
    ],
    'long ranges': (random) =>
      [100, 200, 400, 800].map((n) => withRanges(random, repeating(random, n, n), n, longRange)),
  },
  large: {
    'the most ranges of any length': (random) =>
      withRanges(random, repeating(random, MOST, MOST / 2), MOST),
    'values that collide in a Python dict': (random) =>
      withRanges(random, collidingInPython(random, MOST), 1000),
    'values that collide in a JavaScript Map': (random) =>
      withRanges(random, collidingInJavaScript(random, MOST), 1000),
    'values that collide in a C++ hash table': (random) =>
      withRanges(random, collidingInCpp(random, MOST), 1000),
    'the most different values': (random) => atSeams(random, allDifferent(random, MOST)),
  },
} satisfies Cases<StdioArgs>;
