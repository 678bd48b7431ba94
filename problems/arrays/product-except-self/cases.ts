import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { placesOf } from '../../kit/tallies.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

/** All ±1 but for some zeros, and at most six larger factors, whose product cannot overflow. */
function sparse(random: Random, length: number, factors: number, zeros: number): Args {
  const sizes = [...anyInts(random, factors, 2, MAX_VALUE), ...times(zeros, () => 0)];
  return [random.shuffle(times(length, (at) => (sizes[at] ?? 1) * random.pick([1, -1]) + 0))];
}

export default {
  examples: [
    {
      args: [[2, 5, -3, 2]],
      expected: [-30, -12, 20, -30],
      note: 'The first answer is 5 × -3 × 2. The other 2 still counts.',
    },
    { args: [[4, 0, 6]], expected: [0, 24, 0], note: 'Only the zero’s own answer leaves it out.' },
    { args: [[0, 7, 0]], expected: [0, 0, 0], note: 'Whichever item is left out, a zero remains.' },
  ],
  groups: {
    edges: () => [
      [[0, 0]],
      [[1, 0]],
      [[MAX_VALUE, -MAX_VALUE]],
      [times(6, () => MAX_VALUE)],
      // One answer is -2³¹, and then one is just under 2³¹.
      [[1, -2, ...times(30, () => 2)]],
      [[30, 30, 30, 0, 29, 13, 21, 10]],
      // Between two zeros, no rule bounds the product.
      [[3, 0, ...times(20, () => MAX_VALUE), 0, -2]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const reach = random.pick([2, 4, 9, MAX_VALUE]);
          return [anyInts(random, random.int(2, 7), -reach, reach)];
        },
        kindOf: (_solved, nums) => [
          nums.length,
          placesOf(nums, 0).length,
          nums.filter((num) => num < 0).length,
        ],
      }),
    medium: (random) => times(60, (i) => sparse(random, 10 + 5 * i, 6, i % 3)),
    // With no zero, no product can stop early.
    growing: (random) =>
      growingSizes(50, 20_000, MAX_LENGTH).map((length) => sparse(random, length, 3, 0)),
    large: (random) => [
      sparse(random, MAX_LENGTH, 6, 1),
      sparse(random, MAX_LENGTH, 6, 2),
      [[...sparse(random, MAX_LENGTH - 1, 6, 0)[0], 0]],
    ],
  },
} satisfies Cases<Args>;
