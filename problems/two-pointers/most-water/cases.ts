import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, bestPair, MAX_HEIGHT, MAX_LENGTH } from './definition.ts';

/** From either end the walls keep getting taller, so a search of the pairs can skip few of them. */
function mountain(random: Random, length: number, peak = length >> 1): Args {
  const shareAt = (at: number) => (at < peak ? at / peak : (length - at) / (length - peak));
  return [times(length, (at) => Math.floor(shareAt(at) * (MAX_HEIGHT - 3)) + random.int(0, 3))];
}

export default {
  examples: [
    {
      args: [[2, 6, 9, 1, 5, 3]],
      expected: 15,
      note: 'The walls of 6 and 5 are 3 apart. The tallest wall is not used.',
    },
    {
      args: [[1, 8, 7, 1]],
      expected: 7,
      note: 'A narrow, deep tank beats the widest, which holds 3.',
    },
    { args: [[0, 4]], expected: 0, note: 'A wall of no height holds nothing in.' },
  ],
  groups: {
    edges: () => [
      [[0, 0]],
      [[1, 1]],
      [[0, MAX_HEIGHT, 0]],
      [[MAX_HEIGHT, MAX_HEIGHT]],
      [[MAX_HEIGHT, 0, 0, MAX_HEIGHT - 1]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: (): Args => [times(random.int(2, 9), () => random.int(0, random.pick([3, 9, 30])))],
        kindOf: (_solved, height) => [height.length, bestPair(height)],
      }),
    medium: (random) =>
      times(60, (i): Args => {
        const length = 10 + 5 * i;
        return i % 2
          ? mountain(random, length, random.int(1, length - 1))
          : [times(length, () => random.int(0, random.pick([20, 200, MAX_HEIGHT])))];
      }),
    growing: (random) =>
      growingSizes(50, 20_000, MAX_LENGTH).map((length) => mountain(random, length)),
    large(random) {
      const low = anyInts(random, MAX_LENGTH, 0, 9);
      return [
        // The greatest answer there is.
        [low.with(0, MAX_HEIGHT).with(-1, MAX_HEIGHT)],
        // The best tank is narrow, and far from both ends.
        [low.with(70_000, MAX_HEIGHT).with(70_100, MAX_HEIGHT - 1)],
        mountain(random, MAX_LENGTH / 2, MAX_LENGTH / 2 - 1),
        mountain(random, MAX_LENGTH / 2, 1),
      ];
    },
  },
} satisfies Cases<Args>;
