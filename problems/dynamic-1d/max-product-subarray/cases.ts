import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

/** Ones of either sign, with `zeros` zeros and so few larger factors that no product overflows. */
function sparse(random: Random, length: number, zeros: number): number[] {
  const factors = times(9, () => random.int(2, MAX_VALUE));
  const sizes = [...factors, ...times(length - factors.length - zeros, () => 1)];
  const signed = sizes.map((size) => size * random.pick([1, -1]));
  return random.shuffle([...signed, ...times(zeros, () => 0)]);
}

export default {
  examples: [
    {
      args: [[3, -2, 2, -4, -1]],
      expected: 48,
      note: 'Two negative factors cancel, but a third would spoil it.',
    },
    { args: [[-5, 0, -3]], expected: 0, note: 'The 0 keeps the two negative items apart.' },
    { args: [[-7]], expected: -7, note: 'The subarray may not be empty.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[-1]],
      [[MAX_VALUE]],
      [[-MAX_VALUE]],
      [[-1, 0]],
      [[-MAX_VALUE, -MAX_VALUE]],
      [[2, ...times(9, () => MAX_VALUE)]],
      [[-2, ...times(10, () => 8)]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const reach = random.pick([2, 3, 5, MAX_VALUE]);
          return [times(random.int(1, 8), () => random.int(-reach, reach))];
        },
        // The pattern of signs.
        kindOf: (_solved, nums) => nums.map(Math.sign),
      }),
    medium: (random) => times(80, (i): Args => [sparse(random, 14 + 2 * i, i % 5)]),
    // With no zero, no inner loop can stop early.
    growing: (random) =>
      [250, 500, 1000, 2000, MAX_LENGTH].map((length): Args => [sparse(random, length, 0)]),
    large: (random) => [
      [sparse(random, MAX_LENGTH, 1)],
      [sparse(random, MAX_LENGTH, 2)],
      [times(MAX_LENGTH, (i) => (i % 9 === 0 ? 0 : random.int(-MAX_VALUE, MAX_VALUE)))],
      // The best subarray is the whole list.
      [[-MAX_VALUE, ...times(MAX_LENGTH - 2, () => -1), -MAX_VALUE]],
    ],
  },
} satisfies Cases<Args>;
