import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { MAX_SIGNED, randomBits } from '../../kit/bits.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args } from './definition.ts';

export default {
  examples: [
    { args: [44], expected: 3, note: '44 is `101100` in binary.' },
    { args: [64], expected: 1, note: 'A power of two has a single 1.' },
    { args: [1023], expected: 10, note: 'One less than a power of two is all 1s.' },
  ],
  groups: {
    edges: () =>
      times(31, (bit): Args[] => [
        [2 ** bit],
        [2 ** (bit + 1) - 1],
        [MAX_SIGNED - 2 ** bit],
      ]).flat(),
    small: (random) =>
      steered(definition, { count: 2000, draws: 4000, draw: (): Args => [random.int(1, 4095)] }),
    large: (random) =>
      steered(definition, {
        count: 600,
        draw: (): Args => [randomBits(random, random.pick([17, 24, 31, 31]))],
      }),
  },
} satisfies Cases<Args>;
