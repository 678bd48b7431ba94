import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { treesWhoseKeysCollide } from '../../kit/edge-lists.ts';
import { steered } from '../../kit/small-cases.ts';
import {
  alteredTree,
  everyGraph,
  filledUp,
  jumbled,
  line,
  MAX_EDGES,
  MAX_NODES,
  star,
  type Undirected,
} from '../../kit/undirected.ts';
import definition from './definition.ts';

export default {
  examples: [
    {
      args: [
        6,
        [
          [0, 3],
          [4, 1],
          [5, 3],
        ],
      ],
      expected: 3,
      note: 'Node 2 has no edges, and is a component by itself.',
    },
    {
      args: [
        5,
        [
          [0, 1],
          [1, 2],
          [2, 0],
          [4, 3],
        ],
      ],
      expected: 2,
      note: 'The third edge joins nodes that were connected already.',
    },
  ],
  groups: {
    edges: () => [
      ...[1, 2, 3, 4].flatMap(everyGraph),
      [MAX_NODES, []],
      [MAX_NODES, [[MAX_NODES - 1, 0]]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2400,
        draws: 3600,
        draw: () =>
          alteredTree(random, random.int(3, 10), random.int(0, 5), random.pick([0, 0, 1, 2, 4])),
        // The count, and whether there is a cycle.
        kindOf: ({ expected }, n, edges) => [expected, n - edges.length === expected],
      }),
    medium: (random) =>
      times(50, (i) => alteredTree(random, 11 + 2 * i, random.int(0, 5 + i), random.int(0, i))),
    'keys that collide': () =>
      treesWhoseKeysCollide(MAX_NODES).map((edges): Undirected => [MAX_NODES, edges]),
    large: (random) => [
      jumbled(random, 300, star(300)),
      [
        600,
        line(600)
          .map((edge) => edge.toReversed())
          .reverse(),
      ],
      [MAX_NODES, line(MAX_NODES)],
      alteredTree(random, MAX_NODES, 1200, 50),
      // All the edges crowd among a few of the nodes.
      jumbled(random, MAX_NODES, filledUp(random, 400, [], MAX_EDGES)),
      // The very last edge still counts.
      [MAX_NODES, [...filledUp(random, 400, [], MAX_EDGES - 1), [0, MAX_NODES - 1]]],
    ],
  },
} satisfies Cases<Undirected>;
