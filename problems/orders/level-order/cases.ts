import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Branch, levelOrderOf } from '../../../judge/problem/shapes/level-order.ts';
import { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

/** How many of the nodes below a node go to its left. */
type Split = (below: number) => number;

const anyValue = (random: Random): number => random.int(-MAX_VALUE, MAX_VALUE);

function grow(
  random: Random,
  size: number,
  split: Split = (below) => random.int(0, below),
  value = () => anyValue(random),
): Args {
  function branch(count: number): Branch | null {
    if (count === 0) return null;
    const left = split(count - 1);
    return { val: value(), left: branch(left), right: branch(count - 1 - left) };
  }
  return [levelOrderOf(branch(size))];
}

function everyShape(random: Random, size: number): (Branch | null)[] {
  if (size === 0) return [null];
  return indices(size).flatMap((onLeft) =>
    everyShape(random, onLeft).flatMap((left) =>
      everyShape(random, size - 1 - onLeft).map((right) => ({
        val: anyValue(random),
        left,
        right,
      })),
    ),
  );
}

export default {
  examples: [
    {
      args: [[8, 5, 2, 6, null, 1, 4]],
      expected: [[8], [5, 2], [6, 1, 4]],
      note: 'The last row holds the children of both 5 and 2. The missing child of 5 leaves no gap.',
    },
    {
      args: [[7, null, 0, 7]],
      expected: [[7], [0], [7]],
      note: 'The root has only a right child, which has only a left child. Values may be 0, and may repeat.',
    },
    { args: [[]], expected: [], note: '`root` is `null`. An empty tree has no rows.' },
  ],
  presets: [
    { title: 'A full tree', args: [times(15, (i) => i + 1)] },
    {
      title: 'Rows with gaps',
      args: [[1, 2, 3, 4, null, null, 5, 6, 7, 8, null, null, 9, null, null, 10, 11]],
    },
  ],
  groups: {
    small: (random) => [
      ...times(8, (i) => everyShape(random, i + 1))
        .flat()
        .map((root): Args => [levelOrderOf(root)]),
      // Zeros, and equal values side by side, catch code that goes by a node's value.
      ...times(900, (i) => grow(random, 2 + (i % 13), undefined, () => random.int(-1, 1))),
    ],
    'one value throughout': (random) =>
      [0, -1, MAX_VALUE, -MAX_VALUE].flatMap((value) =>
        [1, 3, 12].map((size) => grow(random, size, undefined, () => value)),
      ),
    'repeated values': (random) =>
      times(40, (i) => grow(random, 15 + i, undefined, () => random.int(-2, 2))),
    'any shape': (random) => times(70, (i) => grow(random, 9 + i)),
    'one long branch': (random) =>
      [12, 40, 70, MAX_NODES].flatMap((size) => [
        grow(random, size, () => 0),
        grow(random, size, (below) => below),
        grow(random, size, (below) => random.pick([0, below])),
      ]),
    // Numbering nodes as in a heap overflows here, while rows still hold several nodes.
    'deep with side shoots': (random) =>
      [20, 50, 100, 200, 400, 1000, MAX_NODES].map((size) =>
        grow(random, size, (below) => {
          const shoot = random.int(0, Math.min(below, 4));
          return random.pick([shoot, below - shoot]);
        }),
      ),
    'full rows': (random) =>
      [7, 8, 15, 31, 64, 255, 1023, MAX_NODES].map((size): Args => [
        times(size, () => anyValue(random)),
      ]),
    'most nodes': (random) => times(5, () => grow(random, MAX_NODES)),
  },
} satisfies Cases<Args>;
