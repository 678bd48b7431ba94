import { ask, mixedQueries, pointCase, set } from '../../kit/changing-lists.ts';
import {
  type Cases,
  indices,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import {
  anyRange,
  anyValues,
  everyRange,
  LARGEST,
  longRange,
  MOST,
} from '../../kit/value-lists.ts';
import definition from './definition.ts';

/** Each update raises the least value of all, and a long range is asked about after it. */
function raising(random: Random, n: number, updates: number): StdioArgs {
  const order = random.shuffle(indices(n));
  const x = indices(n);
  for (const [less, at] of order.entries()) x[at] = less + 1;
  const queries = order
    .slice(0, updates)
    .flatMap((at) => [set(at + 1, random.int(n + 1, 2 * n)), ask(longRange(random, n))]);
  return pointCase(x, queries);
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
    'long ranges': (random) =>
      [257, 513, 1025, 2049].map((n) => mixedQueries(random, longRange, n)),
  },
  large: {
    'the minimum is raised, just past a power of 2': (random) =>
      raising(random, 2 ** 17 + 1, MOST / 2),
    'the most ranges of any length': (random) => mixedQueries(random, anyRange, MOST),
    'one value, changed most often': (random) => mixedQueries(random, anyRange, 1, MOST),
  },
} satisfies Cases<StdioArgs>;
