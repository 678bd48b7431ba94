import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { randomBits } from '../../kit/bits.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_PROMISED } from './definition.ts';

export default {
  examples: [
    {
      args: [6],
      expected: 1_610_612_736,
      note: 'The 29 zeros in front of `110` count too. The answer is 2³⁰ + 2²⁹.',
    },
    {
      args: [1_476_395_008],
      expected: 26,
      note: 'Its bits are `01011` and then 27 zeros, so the answer is `11010`.',
    },
    { args: [0], expected: 0, note: 'All 32 bits are 0.' },
  ],
  groups: {
    edges: () =>
      times(30, (i) => 2 ** (i + 1)).flatMap((power): Args[] => [
        [power],
        [2 * power - 2],
        [MAX_PROMISED - power],
      ]),
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 4000,
        draw: (): Args => [2 * random.int(0, 4095)],
        kindOf: (_, n) => Math.clz32(n),
      }),
    large: (random) =>
      times(800, (): Args => [2 * randomBits(random, random.pick([16, 24, 30, 30]))]),
  },
} satisfies Cases<Args>;
