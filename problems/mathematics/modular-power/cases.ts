import {
  allLists,
  caseOf,
  type Cases,
  indices,
  ordinaryCases,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { MODULUS } from '../../kit/residues.ts';
import { lookAlikeRanges } from '../../kit/telling-ranges.ts';
import definition, { type Input, LARGEST, layout, MOST } from './definition.ts';

const asking = (pairs: number[][]): StdioArgs =>
  caseOf(layout, { queries: pairs.map(([a, b]) => ({ a, b })) } satisfies Input);

/** No exponent within the limit takes more multiplications. */
const ALL_ONES = 2 ** 29 - 1;

/** Bases whose square or cube is about to pass 31, 32, 53, 63 or 64 bits, and round ones. */
const BORDERS = [
  ...[1290, 1625, 46_340, 208_063, 2_642_245, 94_906_265],
  ...times(29, (less) => 2 ** (less + 1)),
  ...times(8, (less) => 10 ** (less + 1)),
];

/** To this power, every base but 0 leaves 1 or -1, so the last product is next to a multiple of the modulus. */
const HALF_ORDER = (MODULUS - 1) / 2;

export default {
  examples: [
    {
      args: asking([
        [2, 10],
        [7, 0],
        [0, 0],
        [0, 5],
      ]),
      expected: '1024\n1\n1\n0\n',
      note: 'Any number to the power 0 is 1, and that includes 0. Any higher power of 0 is 0.',
    },
    {
      args: asking([
        [10, 10],
        [LARGEST, 2],
      ]),
      expected: '999999937\n49\n',
      note: 'The first power is 63 short of ten times the modulus. The second base is 7 short of the modulus, so its square leaves the same as that of -7.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1300, items: 100 }),
    'every tiny power': () => allLists(indices(16), 2).map((pair) => asking([pair])),
    'large bases, small exponents': (random) =>
      times(400, () =>
        asking(times(random.int(1, 3), () => [random.int(1, LARGEST), random.int(0, 70)])),
      ),
    'exponents at powers of two': (random) =>
      times(29, (bit) =>
        asking([-1, 0, 1].map((more) => [random.int(2, LARGEST), 2 ** (bit + 1) + more])),
      ),
    'every small power at once': () => [asking(times(33, (a) => times(67, (b) => [a, b])).flat())],
    'powers that just pass a word': () =>
      [-1, 0, 1].map((more) => asking(BORDERS.flatMap((a) => times(8, (b) => [a + more, b + 1])))),
    'remainders of 1 and -1': (random) => [
      asking(times(150, (at) => [random.int(2, LARGEST), HALF_ORDER + (at % 10 === 0 ? 1 : 0)])),
    ],
    'queries that pack into one key': (random) => [
      asking(lookAlikeRanges(random, LARGEST).map(({ a, b }) => [a, b])),
    ],
    'growing exponents': () => [300, 3000, 30_000, 300_000].map((b) => asking([[3, b]])),
  },
  large: {
    'the most queries': (random) =>
      asking(times(MOST, () => [random.int(0, LARGEST), random.int(0, LARGEST)])),
    'the largest bases, and exponents full of ones': (random) =>
      asking(times(MOST, (i) => [LARGEST - i, ALL_ONES - random.int(0, 255)])),
    'zeros and ones among the most queries': (random) =>
      asking(times(MOST, () => times(2, () => random.pick([0, 0, 1, 2, LARGEST])))),
  },
} satisfies Cases<StdioArgs>;
