import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

export default {
  examples: [
    {
      args: [[6, 1, 8, 1, 4, 9], 3],
      expected: [6, 1, 8, 4, 9],
      note: 'From the end, the nodes are 9, 4, 1. The earlier 1 stays.',
    },
    { args: [[5, 0, 7], 3], expected: [0, 7], note: 'The head itself goes.' },
    { args: [[42], 1], expected: [], note: 'Nothing is left, so return `null`.' },
  ],
  groups: {
    edges: () => [
      [[0], 1],
      [[MAX_VALUE, 0], 1],
      [[0, MAX_VALUE], 2],
      [times(MAX_NODES, () => MAX_VALUE), MAX_NODES],
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draw(): Args {
          const most = random.pick([1, 3, 20]);
          const values = times(random.int(1, 8), () => random.int(0, most));
          return [values, random.int(1, values.length)];
        },
        kindOf: (_solved, values, n) => [values.length, n],
      }),
    // The values are distinct, so that removing any other node shows.
    'every length and place': (random) =>
      indices(MAX_NODES).flatMap((last) => {
        const values = random.shuffle(indices(MAX_VALUE + 1)).slice(0, last + 1);
        return values.map((_, at): Args => [values, at + 1]);
      }),
  },
} satisfies Cases<Args>;
