import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, countingFrom, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, {
  type Args,
  isClearCut,
  MAX_K,
  MAX_LENGTH,
  MAX_VALUE,
  ranked,
} from './definition.ts';

/** With the least `k` that keeps the promise and takes this share of the different values. */
function taking(share: number, nums: number[]): Args {
  const ranking = ranked(nums);
  let k = Math.max(1, Math.ceil(share * ranking.length));
  while (!isClearCut(ranking, k)) k++;
  return [nums, k];
}

/** The values occur this often, and stand in no order. */
function withCounts(random: Random, counts: number[]): number[] {
  const values = random.shuffle(countingFrom(-counts.length, 2 * counts.length));
  return random.shuffle(counts.flatMap((count, at) => times(count, () => values[at])));
}

export default {
  examples: [
    {
      args: [[7, 2, 7, 9, 2, 7, 4], 2],
      expected: [7, 2],
      note: '7 occurs three times and 2 twice. `[2,7]` is right too.',
    },
    { args: [[30, -1, -1], 1], expected: [-1], note: 'How large a value is does not matter.' },
    {
      args: [[5, 0, 8, 0, 5], 2],
      expected: [5, 0],
      note: 'The chosen values may tie with each other.',
    },
  ],
  groups: {
    edges: () => [
      [[0], 1],
      [[3, 3, 3], 1],
      [[MAX_VALUE, -MAX_VALUE], 2],
      [[MAX_VALUE, -MAX_VALUE, MAX_VALUE], 1],
      [[-MAX_VALUE, MAX_VALUE, -MAX_VALUE], 1],
      // As text, a count of 10 sorts before one of 9.
      [times(19, (i) => i % 2), 1],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const pool = anyInts(random, random.int(1, 6), -6, 12);
          const nums = times(random.int(1, 12), () => random.pick(pool));
          return [nums, random.int(1, new Set(nums).size)];
        },
        kindOf: (_solved, nums, k) => [k, ranked(nums).map(([, count]) => count)],
      }),
    medium: (random) =>
      times(60, (i) =>
        taking(
          random.int(0, 9) / 10,
          withCounts(random, anyInts(random, 3 + i, 1, random.pick([4, 25]))),
        ),
      ),
    // Many values and a large k, so that a pass for each value, or for each place, is too slow.
    growing: (random) =>
      growingSizes(100, 16_000, MAX_LENGTH).map((length) => {
        const reach = Math.min(length / 2, MAX_VALUE);
        return taking(0.4, anyInts(random, length, -reach, reach));
      }),
    large: (random) => [
      [random.shuffle(countingFrom(-MAX_VALUE, MAX_K)), MAX_K],
      [withCounts(random, countingFrom(1, 400)), 137],
      [withCounts(random, [2 ** 16 + 1, 20_000, 3]), 1],
      // The very last item decides.
      [[...times(MAX_LENGTH - 1, (i) => i % 3), 1], 1],
      [times(MAX_LENGTH, () => 4), 1],
    ],
  },
} satisfies Cases<Args>;
