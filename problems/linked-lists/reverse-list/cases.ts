import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

const anyList = (random: Random, nodes: number, reach = MAX_VALUE): Args => [
  times(nodes, () => random.int(-reach, reach)),
];

export default {
  examples: [
    { args: [[4, 9, 2, 7]], expected: [7, 2, 9, 4], note: '4 → 9 → 2 → 7 becomes 7 → 2 → 9 → 4.' },
    { args: [[0, -3, -3]], expected: [-3, -3, 0], note: 'Values may be 0, and may repeat.' },
    { args: [[]], expected: [], note: 'Here `head` is `null`, not an array.' },
  ],
  groups: {
    edges: () => [[[0]], [[MAX_VALUE]], [[-MAX_VALUE, MAX_VALUE]]],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw: () => anyList(random, random.int(0, 9), random.pick([1, 3, 20])),
        kindOf: (_solved, values) => [values.length, new Set(values).size],
      }),
    medium: (random) => times(40, (i) => anyList(random, 10 + 7 * i)),
    large: (random) => [1000, 2049, MAX_NODES].map((nodes) => anyList(random, nodes)),
  },
} satisfies Cases<Args>;
