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
  sum,
  times,
} from '../../kit/index.ts';
import { LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const seeking = (x: number, a: number[]): StdioArgs => caseOf(layout, { x, a } satisfies Input);

/** With a target of 0, a table of prefix sums is asked for these keys alone. */
const withPrefixes = (prefixes: number[]): StdioArgs =>
  seeking(
    0,
    prefixes.map((prefix, at) => prefix - (prefixes[at - 1] ?? 0)),
  );

/** The prefix sums climb far past 32 bits, and many short subarrays hit the target. */
const climbing = (random: Random, n: number): StdioArgs =>
  seeking(
    LARGEST,
    times(n, () => random.pick([LARGEST, LARGEST, LARGEST - 1, LARGEST - 2, 1, 2, -1])),
  );

/** One subarray misses the target by exactly 2³². */
function wrappingRound(random: Random): StdioArgs {
  const sign = random.pick([1, -1]);
  const most = times(4, () => LARGEST - random.int(0, 9));
  const x = random.int(-9, 9);
  const last = most.reduce((left, value) => left - value, 2 ** 32 + x);
  const a = [...times(random.int(0, 2), () => x), ...random.shuffle([...most, last])];
  return seeking(
    sign * x,
    a.map((value) => sign * value),
  );
}

/** The moduli of keys that have been hashed, or packed into too few bits. */
const MODULI = [998_244_353, 1e9 + 7, 1e9 + 9, 2 ** 31 - 1, 2 ** 31, 2 ** 36, 2 ** 40];

/** The fewest changes that add up to `total`, which is positive. */
const risingBy = (total: number): number[] =>
  times(Math.ceil(total / LARGEST), (at) => Math.min(LARGEST, total - at * LARGEST));

/** The sums fall nearly as far as they can. On the way, one subarray misses the target by 2⁴⁷. */
function plunging(random: Random): StdioArgs {
  const drop = () => LARGEST - random.int(0, 1);
  const first = times(140_000, drop);
  const missing = [...first, ...risingBy(2 ** 47 + LARGEST - sum(first))];
  const drops = [...missing, ...times(MOST - missing.length, drop)];
  return seeking(
    -LARGEST,
    drops.map((value) => -value),
  );
}

export default {
  examples: [
    {
      args: seeking(4, [3, 1, -2, 5, -1, 4]),
      expected: '4\n',
      note: 'The stretches are (3, 1), (1, −2, 5), (5, −1) and the last day alone. They may overlap.',
    },
    {
      args: seeking(0, [0, 2, -2]),
      expected: '3\n',
      note: 'They are the first day, the last two, and all three. A stretch of no days does not count.',
    },
  ],
  groups: {
    ...ordinaryCases(definition),
    'off by 2³²': (random) => times(40, () => wrappingRound(random)),
    'off by a modulus': () =>
      MODULI.flatMap((modulus) => [0, 5].map((x) => seeking(x, [x, ...risingBy(modulus)]))),
    'large sums': (random) => times(100, () => climbing(random, random.int(3, 12))),
    'many days': (random) => [250, 500, 1000, 2000].map((n) => climbing(random, n)),
  },
  large: {
    'the most days, with large sums': (random) => climbing(random, MOST),
    'every subarray counts': () =>
      seeking(
        0,
        times(MOST, () => 0),
      ),
    'sums that collide in a C++ hash table': (random) => withPrefixes(collidingInCpp(random, MOST)),
    'sums that collide in a Python dict': (random) => withPrefixes(collidingInPython(random, MOST)),
    'sums that collide in a JavaScript Map': (random) =>
      withPrefixes(collidingInJavaScript(random, MOST)),
    'the lowest sums, and one off by 2⁴⁷': plunging,
    'over 2³² subarrays round one change': () =>
      seeking(
        1,
        times(2 ** 17 + 1, (at) => Number(at === 2 ** 16)),
      ),
  },
} satisfies Cases<StdioArgs>;
