import { ask, mixedQueries, pointCase, set } from '../../kit/changing-lists.ts';
import { type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import {
  anyRange,
  anyValues,
  everyRange,
  LARGEST,
  longRange,
  MOST,
} from '../../kit/value-lists.ts';
import definition from './definition.ts';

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
        const update = set(random.int(1, n), random.int(1, LARGEST));
        return pointCase(anyValues(random, n), [update, ...everyRange(n).map(ask)]);
      }),
    'long ranges': (random) =>
      [250, 500, 1000, 2000].map((n) => mixedQueries(random, longRange, n)),
  },
  large: {
    'the most long ranges and updates': (random) => mixedQueries(random, longRange, MOST),
    'the most ranges of any length': (random) => mixedQueries(random, anyRange, MOST),
    'the largest sums, while the first item changes': () =>
      pointCase(
        times(MOST, () => LARGEST),
        times(MOST, (at) =>
          at % 2 === 0 ? set(1, LARGEST - at) : ask({ a: 1, b: MOST + 1 - at }),
        ),
      ),
  },
} satisfies Cases<StdioArgs>;
