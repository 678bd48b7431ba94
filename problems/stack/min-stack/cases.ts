import { type Cases, type Random, times } from '../../kit/index.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import { type Args, GREATEST, LEAST, MAX_CALLS } from './definition.ts';

/** Any calls that keep the rule. The stack grows on the whole, and is asked about at the end. */
function walk(random: Random, count: number, draw: () => number): Args {
  let size = 0;
  const calls = times(count, (at): Call<number> => {
    const name = size === 0 ? 'push' : random.pick(['push', 'push', 'pop', 'top', 'getMin']);
    if (size > 0 && at === count - 1) return ['getMin'];
    size += Number(name === 'push') - Number(name === 'pop');
    return name === 'push' ? [name, draw()] : [name];
  });
  return callsOn('MinStack', calls);
}

/** Pushes them all, and asks for the least before each pop. */
const upAndDown = (values: number[]): Args =>
  callsOn('MinStack', [
    ...values.map((value): Call<number> => ['push', value]),
    ...values.flatMap((): Call<number>[] => [['getMin'], ['pop']]),
  ]);

export default {
  examples: [
    {
      args: [
        ['MinStack', 'push', 'push', 'push', 'top', 'getMin'],
        [[], [6], [2], [9], [], []],
      ],
      expected: [null, null, null, null, 9, 2],
      note: 'The least item need not be at either end.',
    },
    {
      args: [
        ['MinStack', 'push', 'push', 'push', 'pop', 'getMin', 'pop', 'getMin'],
        [[], [4], [-1], [-1], [], [], [], []],
      ],
      expected: [null, null, null, null, null, -1, null, 4],
      note: 'One copy of -1 outlasts the other. Once both are gone, 4 is the least again.',
    },
  ],
  groups: {
    extremes: (random) =>
      times(200, () =>
        walk(random, random.int(2, 12), () =>
          random.pick([LEAST, LEAST + 1, 0, GREATEST - 1, GREATEST]),
        ),
      ),
    small: (random) =>
      times(1500, () => {
        const reach = random.pick([1, 3, 20]);
        return walk(random, random.int(2, 14), () => random.int(-reach, reach));
      }),
    medium: (random) => times(30, (i) => walk(random, 20 + 10 * i, () => random.int(-200, 200))),
    'in order': () => [1, 0, -1].map((step) => upAndDown(times(300, (i) => step * i))),
    'many calls': (random) => [
      walk(random, MAX_CALLS, () => random.int(LEAST, GREATEST)),
      upAndDown(times(MAX_CALLS / 3, (i) => random.int(-i, 100))),
    ],
  },
} satisfies Cases<Args>;
