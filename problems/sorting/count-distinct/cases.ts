import {
  collidingInCpp,
  collidingInJavaScript,
  collidingInPython,
} from '../../kit/colliding-keys.ts';
import { caseOf, type Cases, ordinaryCases, type StdioArgs, times } from '../../kit/index.ts';
import { anyValues, LARGEST, MOST } from '../../kit/value-lists.ts';
import definition, { type Input, layout } from './definition.ts';

const listing = (x: number[]): StdioArgs => caseOf(layout, { x } satisfies Input);

/** Undoes a quicksort whose pivot, the middle item, is each time the largest that is left. */
function largestInTheMiddle(n: number): number[] {
  const x = times(n, (at) => at + 1);
  for (let last = 2; last < n; last++) [x[last], x[last >> 1]] = [x[last >> 1], x[last]];
  return x;
}

export default {
  examples: [
    {
      args: listing([7, 3, 7, 12, 3, 7]),
      expected: '3\n',
      note: 'The rings are 3, 7 and 12. A bird that comes back counts once, however often it does.',
    },
    {
      args: listing([LARGEST, 1, LARGEST - 1, 20]),
      expected: '4\n',
      note: 'No number comes twice. They can be too large for an array with a place for each.',
    },
  ],
  groups: {
    ...ordinaryCases(definition),
    'large values that nearly agree': (random) =>
      times(200, () => {
        const step = random.pick([1, 2 ** 8, 2 ** 16, 1e6, 2 ** 24]);
        return listing(times(random.int(2, 8), () => LARGEST - step * random.int(0, 4)));
      }),
    'values that differ in one bit': (random) =>
      times(30 * 4, (at) => {
        const [bit, any] = [1 << (at % 30), random.int(1, 2 ** 28)];
        const low = any & ~bit || 1 << 28;
        return listing([low, low + bit, low, low + bit].slice(0, random.int(3, 4)));
      }),
    'few repeats': (random) =>
      [250, 500, 1000, 2000].map((n) => listing(anyValues(random, n, 10 * n))),
  },
  large: {
    'the most values, with few repeats': (random) => listing(anyValues(random, MOST)),
    'values that collide in a C++ hash table': (random) => listing(collidingInCpp(random, MOST)),
    'values that collide in a Python set': (random) => listing(collidingInPython(random, MOST)),
    'values that collide in a JavaScript Set': (random) =>
      listing(collidingInJavaScript(random, MOST)),
    'bad pivots for quicksort': () => listing(largestInTheMiddle(MOST)),
    'the most values, all equal': () => listing(times(MOST, () => LARGEST)),
  },
} satisfies Cases<StdioArgs>;
