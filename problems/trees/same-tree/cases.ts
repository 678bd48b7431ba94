import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import { nearCopy, paintedTree, PALETTES } from '../../kit/tree-pairs.ts';
import { anyTree, FORMS, valuesOf } from '../../kit/trees.ts';
import definition, { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

/** Equal, one change apart, or alike only in their size and palette. */
function twoTrees(random: Random, nodes: number): Args {
  const palette = random.pick(PALETTES);
  const p = paintedTree(random, nodes, palette);
  const near = nearCopy(random, p, palette);
  const q = random.pick([p, near, near, paintedTree(random, nodes, palette)]);
  return random.chance(0.5) ? [p, q] : [q, p];
}

export default {
  examples: [
    {
      args: [
        [7, 4, 0, null, 5],
        [7, 4, 0, null, 5],
      ],
      expected: true,
      note: 'They agree at every node.',
    },
    {
      args: [
        [7, 4, 0, null, 5],
        [7, 4, 0, 5],
      ],
      expected: false,
      note: 'The values are the same, but the 5 hangs on different sides.',
    },
    {
      args: [
        [3, 8, 6],
        [3, 6, 8],
      ],
      expected: false,
      note: 'A mirror image is a different tree.',
    },
  ],
  groups: {
    edges: () => [
      [[], []],
      [[], [0]],
      [[0], []],
      [
        [MAX_VALUE, -MAX_VALUE],
        [MAX_VALUE, -MAX_VALUE],
      ],
      [[MAX_VALUE], [-MAX_VALUE]],
      // These read alike when values are joined with nothing between them.
      [
        [1, 23],
        [12, 3],
      ],
      [
        [1, 2, 34],
        [1, 23, 4],
      ],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () => twoTrees(random, random.int(1, 7)),
        kindOf: ({ expected }, p, q) => [
          expected,
          p.length,
          String(valuesOf(p)) === String(valuesOf(q)),
        ],
      }),
    medium: (random) => times(160, (i) => twoTrees(random, 10 + (i >> 1))),
    // Any difference lies at the very bottom.
    large: (random) =>
      FORMS.flatMap((form): Args[] => {
        const p = anyTree(random, MAX_NODES, MAX_VALUE - 1, form);
        return [
          [p, p],
          [p, p.with(-1, MAX_VALUE)],
          [p.slice(0, -1), p],
        ];
      }),
  },
} satisfies Cases<Args>;
