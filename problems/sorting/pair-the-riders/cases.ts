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

const riding = (x: number, p: number[]): StdioArgs => caseOf(layout, { x, p } satisfies Input);

/** Pairs that weigh `x` together, or one of `over` more. */
const closePairs = (random: Random, x: number, pairs: number, over: number[]): number[] =>
  random.shuffle(
    anyValues(random, pairs, x - 2).flatMap((weight) => [weight, x - weight + random.pick(over)]),
  );

export default {
  examples: [
    {
      args: riding(12, [8, 3, 11, 4, 6]),
      expected: '3\n',
      note: '8 and 4 weigh exactly 12, which is allowed. 3 and 6 share another chair, and 11 rides alone.',
    },
    {
      args: riding(100, [20, 30, 10]),
      expected: '2\n',
      note: 'One chair could bear all three, but it has only two seats.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 800 }),
    'mixed weights': (random) =>
      times(900, () => {
        const x = random.int(5, 30);
        return riding(x, anyValues(random, random.int(3, 8), x));
      }),
    'pairs at the limit, or just over': (random) =>
      times(400, () => {
        const x = random.pick([10, 25, 120, LARGEST]);
        const odd = anyValues(random, random.int(0, 1), x);
        return riding(x, [...closePairs(random, x, random.int(1, 4), [-1, 0, 0, 1]), ...odd]);
      }),
    'many riders': (random) =>
      [150, 300, 600, 1200].map((n) => riding(LARGEST, anyValues(random, n))),
  },
  large: {
    'the most riders': (random) => riding(LARGEST, anyValues(random, MOST)),
    'the most pairs of exactly the limit': (random) =>
      riding(LARGEST, closePairs(random, LARGEST, MOST / 2, [0])),
    'light riders, and one left in the middle': (random) =>
      riding(LARGEST, anyValues(random, MOST - 1, 1000)),
    'nobody can share': () =>
      riding(
        LARGEST,
        times(MOST, () => LARGEST),
      ),
  },
} satisfies Cases<StdioArgs>;
