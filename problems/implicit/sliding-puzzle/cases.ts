import { chunks, indices, permutations } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args } from './definition.ts';

export default {
  examples: [
    {
      args: [
        [
          [1, 2, 3],
          [4, 0, 5],
        ],
      ],
      expected: 1,
      note: 'Only the 5 is out of place.',
    },
    {
      args: [
        [
          [1, 2, 3],
          [5, 4, 0],
        ],
      ],
      expected: -1,
      note: 'No series of slides swaps two tiles and leaves the rest where they were.',
    },
    {
      args: [
        [
          [4, 1, 2],
          [5, 0, 3],
        ],
      ],
      expected: 5,
      note: 'Each of the five tiles is one place from home, and each moves once.',
    },
  ],
  presets: [
    {
      title: 'The hardest board',
      args: [
        [
          [4, 5, 0],
          [1, 2, 3],
        ],
      ],
    },
  ],
  groups: {
    small: () => permutations(indices(6)).map((order): Args => [chunks(order, 3)]),
  },
  exhaustive: true,
} satisfies Cases<Args>;
