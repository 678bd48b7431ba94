import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of the home stone, where half of the stones before it are forbidden',
  most: MAX_VALUE,
  families: {
    'short jumps between wet stones': (n, random) => [
      random.shuffle(times(n >> 1, (at) => 2 * at + 1)),
      4,
      2,
      n - (n % 2),
    ],
  },
  solutions: {
    bfs: {
      time: ['n', 'furthest stone + a + b'],
      space: ['n', 'furthest stone + a + b'],
      hint: 'Keep both the forbidden stones and the states that you have seen in a form that can be looked up at once.',
    },
  },
} satisfies Scaling<Args>;
