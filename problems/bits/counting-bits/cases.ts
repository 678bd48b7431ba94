import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args, MAX_N } from './definition.ts';

export default {
  examples: [
    {
      args: [4],
      expected: [0, 1, 1, 2, 1],
      note: 'In binary they are `0`, `1`, `10`, `11` and `100`.',
    },
    {
      args: [9],
      expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2],
      note: 'The count drops back to 1 at each power of two.',
    },
    { args: [0], expected: [0], note: 'The list always has `n + 1` items.' },
  ],
  groups: {
    // Each answer holds all the shorter ones, so thousands more would add bulk and catch nothing.
    small: () => times(520, (n): Args => [n]),
    edges: () => [1024, 2048, 4096].flatMap((power): Args[] => [[power - 1], [power], [power + 1]]),
    medium: (random) => times(20, (): Args => [random.int(520, 4000)]),
    large: (random) => [[random.int(10_000, 20_000)], [2 ** 15], [2 ** 16], [MAX_N]],
  },
} satisfies Cases<Args>;
