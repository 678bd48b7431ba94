import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'shuffled numbers': (n, random) => [random.shuffle(indices(n + 1).toSpliced(n - (n >> 2), 1))],
  },
  solutions: {
    xor: {
      time: 'n',
      space: '1',
      hint: 'You know what the full range holds, so one running summary of the list shows what it lacks.',
    },
    sum: { time: 'n', space: '1' },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
