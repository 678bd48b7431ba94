import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { FULL_SIZES, lookAlikeRanges, rangesAt, seams } from '../../kit/telling-ranges.ts';
import definition, { type Input, LARGEST, layout, MOST } from './definition.ts';

const asking = (x: number[], ranges: number[][]): StdioArgs =>
  caseOf(layout, { x, queries: ranges.map(([a, b]) => ({ a, b })) } satisfies Input);

const anyValues = (random: Random, n: number): number[] => times(n, () => random.int(1, LARGEST));

const everyRange = (n: number): number[][] =>
  times(n, (before) => times(n - before, (more) => [before + 1, before + 1 + more])).flat();

/** Each covers at least four fifths of the list. */
const longRanges = (random: Random, n: number): number[][] =>
  times(n, () => [random.int(1, n / 10), n + 1 - random.int(1, n / 10)]);

/** Ranges that a cache may confuse, and those that begin or end at a seam. */
const atSeams = (random: Random, n: number): StdioArgs =>
  caseOf(layout, {
    x: anyValues(random, n),
    queries: [...lookAlikeRanges(random, n), ...seams(n).flatMap((k) => rangesAt(k, n))],
  } satisfies Input);

export default {
  examples: [
    {
      args: asking(
        [4, 1, 6, 2, 5, 3],
        [
          [1, 6],
          [3, 3],
          [2, 4],
        ],
      ),
      expected: '21\n6\n9\n',
      note: 'The queries ask for the whole list, for one value, and for a stretch in the middle. Both ends count.',
    },
    {
      args: asking(
        [LARGEST, LARGEST, LARGEST, 7],
        [
          [4, 4],
          [1, 3],
        ],
      ),
      expected: '7\n3000000000\n',
      note: 'Three values are enough to pass a signed 32-bit integer.',
    },
  ],
  groups: {
    ...ordinaryCases(definition),
    'every range': (random) =>
      times(12, (i) => asking(anyValues(random, i + 1), everyRange(i + 1))),
    'the seams of full trees and blocks': (random) => FULL_SIZES.map((n) => atSeams(random, n)),
    'long ranges': (random) =>
      [250, 500, 1000, 2000, 4000].map((n) => asking(anyValues(random, n), longRanges(random, n))),
  },
  large: {
    'the most long ranges': (random) => asking(anyValues(random, MOST), longRanges(random, MOST)),
    'the largest sums, from position 1': () =>
      asking(
        times(MOST, () => LARGEST),
        times(MOST, (i) => [1, MOST - i]),
      ),
    'the most ranges of any length': (random) =>
      asking(
        anyValues(random, MOST),
        times(MOST, () => times(2, () => random.int(1, MOST)).sort((a, b) => a - b)),
      ),
    'seams, and ranges that pack into one key': (random) => atSeams(random, MOST),
    'one value, asked for most often': () =>
      asking(
        [LARGEST],
        times(MOST, () => [1, 1]),
      ),
    'the most values, asked for once': (random) => asking(anyValues(random, MOST), [[1, MOST]]),
  },
} satisfies Cases<StdioArgs>;
