import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const anyValues = (random: Random, nodes: number, reach: number): number[] =>
  times(nodes, () => random.int(-reach, reach));

const anyCase = (random: Random, nodes: number, reach: number): Args => [
  anyValues(random, nodes, reach),
  random.chance(0.5) ? -1 : random.int(0, nodes - 1),
];

export default {
  examples: [
    {
      args: [[5, 8, 1, 6, 2], 2],
      expected: true,
      note: 'The walk goes 5, 8, 1, 6, 2, 1, 6, 2 and so on.',
    },
    {
      args: [[4, 7, 4, 7], -1],
      expected: false,
      note: 'The values repeat, but these are four different nodes.',
    },
    { args: [[9], 0], expected: true, note: 'A node may link to itself.' },
  ],
  groups: {
    edges: () => [
      [[], -1],
      [[0], -1],
      [[0], 0],
      // No value is safe as a mark for a node that has been passed.
      [[MAX_VALUE, -MAX_VALUE, MAX_VALUE, -MAX_VALUE], -1],
      [[-MAX_VALUE, MAX_VALUE], 0],
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: () => anyCase(random, random.int(1, 9), random.pick([1, 3, 20])),
        kindOf: (_solved, values, pos) => [values.length, pos, pos < 0 && new Set(values).size],
      }),
    medium: (random) => times(80, (i) => anyCase(random, 10 + 3 * i, random.pick([1, MAX_VALUE]))),
    large: (random) => [
      [times(3000, () => 1), -1],
      [anyValues(random, MAX_NODES, MAX_VALUE), -1],
      [anyValues(random, MAX_NODES, 9), 0],
      [anyValues(random, MAX_NODES, 9), MAX_NODES - 1],
      // A slow and a fast pointer only just miss each other on the first lap.
      [anyValues(random, MAX_NODES, 9), MAX_NODES / 2 + 1],
    ],
  },
} satisfies Cases<Args>;
