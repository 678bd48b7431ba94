import { caseOf, type Cases, chunks, type Random, type StdioArgs, times } from '../../kit/index.ts';
import { lookAlikeRanges, seams } from '../../kit/telling-ranges.ts';
import { type Input, LARGEST, layout, MOST } from './definition.ts';

const asking = (pairs: number[][]): StdioArgs =>
  caseOf(layout, { queries: pairs.map(([a, b]) => ({ a, b })) } satisfies Input);

function anyJury(random: Random, least: number, most: number): number[] {
  const a = random.int(least, most);
  return [a, random.int(0, a)];
}

const nearHalf = (random: Random, most: number): number[] => [
  random.int(0.9 * most, most),
  random.int(0.4 * most, 0.5 * most),
];

const endsOfRow = (a: number): number[][] => [0, 1, 2, a - 2, a - 1, a].map((b) => [a, b]);

/** Queries that a shortcut, a smaller table or a cache is likely to get wrong. */
const atCutOffs = (random: Random): number[][] => [
  ...[LARGEST, LARGEST - 1].flatMap((a) =>
    times(70, (b) => [
      [a, b],
      [a, a - b],
    ]).flat(),
  ),
  ...times(5100, (a) => anyJury(random, a, a)),
  ...[...seams(LARGEST), 1e4, 1e5, 2e5].flatMap((k) => [
    [k, k >> 1],
    [k, k],
    [LARGEST, k],
    [LARGEST, LARGEST - k],
  ]),
  ...lookAlikeRanges(random, LARGEST).map(({ a, b }) => [b, a]),
];

// A right program may fill its tables up to 10⁶ whatever its input, and does so anew for every case.
// So the small queries share a few cases, and a wrong answer is traced to its query.
export default {
  examples: [
    {
      args: asking([
        [6, 6],
        [0, 0],
        [5, 2],
      ]),
      expected: '1\n1\n10\n',
      note: 'There is one way to pick everybody, and one way to pick nobody, even in an empty town.',
    },
    {
      args: asking([[40, 20]]),
      expected: '846527861\n',
      note: 'There are 137,846,528,820 juries, which is more than the modulus.',
    },
  ],
  groups: {
    'one query': () =>
      [
        [0, 0],
        [1, 0],
        [1, 1],
        [2, 1],
        [4, 3],
        [13, 6],
        [21, 10],
        [33, 16],
        [68, 34],
      ].map((pair) => asking([pair])),
    small: (random) =>
      times(12, (i) => asking(times(random.int(2, 6), () => anyJury(random, 0, 4 * (i + 1))))),
    'every small query': () =>
      chunks(times(64, (a) => times(a + 1, (b) => [a, b])).flat(), 416).map(asking),
    'rows that pass 64 bits': () => [
      asking(times(8, (more) => times(65 + more, (b) => [64 + more, b])).flat()),
    ],
    'the ends of a row': () => [100, 2000, 2 ** 16 + 1].map((a) => asking(endsOfRow(a))),
    medium: (random) =>
      [3000, 30_000].map((most) => asking(times(8, () => anyJury(random, 0, most)))),
    'more and larger juries': (random) =>
      [100, 200, 400, 800].map((n) => asking(times(n, () => nearHalf(random, n)))),
  },
  large: {
    'the most queries, for half of a large town': (random) =>
      asking(times(MOST, () => nearHalf(random, LARGEST))),
    'the largest town, and the usual cut-offs': (random) =>
      asking([[LARGEST, LARGEST / 2], ...atCutOffs(random)]),
    'the most queries of any size': (random) =>
      asking(times(MOST, () => anyJury(random, 0, LARGEST))),
  },
} satisfies Cases<StdioArgs>;
