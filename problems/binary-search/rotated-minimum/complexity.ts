import { indices } from '../../kit/index.ts';
import { rotated } from '../../kit/rotations.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_VALUE } from './definition.ts';

const turned = (n: number, least: number): Args => [rotated(indices(n), least)];

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_VALUE,
  families: {
    // Halving comes to a third of the way only at its last step.
    'lists that fall a third of the way along': (n) => turned(n, Math.floor(n / 3)),
    'lists that fall at the end': (n) => turned(n, n - 1),
  },
  solutions: {
    'binary-search': {
      time: 'log n',
      space: '1',
      hint: 'One comparison with the last value tells on which side of the fall an item stands, and so rules out half.',
    },
    'brute-force': { time: 'n', space: '1' },
  },
} satisfies Scaling<Args>;
