import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { treesWhoseKeysCollide } from '../../kit/edge-lists.ts';
import { steered } from '../../kit/small-cases.ts';
import {
  alteredTree,
  everyGraph,
  jumbled,
  line,
  MAX_EDGES,
  MAX_NODES,
  star,
  type Undirected,
} from '../../kit/undirected.ts';
import definition from './definition.ts';

/** Mostly with the number of edges that a tree has, so that counting them settles little. */
function nearlyTree(random: Random, n: number): Undirected {
  const [cut, added] = random.pick([
    [0, 0],
    [1, 1],
    [1, 1],
    [2, 2],
    [3, 3],
    [1, 0],
    [0, 1],
    [2, 1],
  ]);
  return alteredTree(random, n, cut, added);
}

/** A line of `first` nodes, and a ring of all the others. It has as many edges as a tree. */
const lineAndRing = (n: number, first: number): number[][] =>
  line(n).with(first - 1, [n - 1, first]);

export default {
  examples: [
    {
      args: [
        5,
        [
          [3, 0],
          [3, 4],
          [1, 4],
          [2, 4],
        ],
      ],
      expected: true,
      note: 'The order within an edge says nothing about which node is the parent.',
    },
    {
      args: [
        5,
        [
          [0, 1],
          [2, 3],
          [3, 4],
          [4, 2],
        ],
      ],
      expected: false,
      note: 'A tree of five nodes has four edges too, but that is not enough.',
    },
    { args: [3, [[0, 2]]], expected: false, note: 'There is no cycle, but node 1 is cut off.' },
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
        draws: 5000,
        draw: () => nearlyTree(random, random.int(3, 9)),
        kindOf: ({ expected }, n, edges) => [expected, Math.sign(edges.length - n + 1)],
      }),
    medium: (random) => times(70, (i) => nearlyTree(random, 10 + 2 * i)),
    'keys that collide': () =>
      treesWhoseKeysCollide(MAX_NODES).map((edges): Undirected => [MAX_NODES, edges]),
    large: (random) => [
      [MAX_NODES, line(MAX_NODES)],
      [MAX_NODES, [...line(MAX_NODES), [MAX_NODES - 1, 0]]],
      [MAX_NODES, line(MAX_NODES - 1)],
      [MAX_NODES, lineAndRing(MAX_NODES, MAX_NODES - 3)],
      [MAX_NODES, lineAndRing(MAX_NODES, 2)],
      jumbled(random, MAX_NODES, line(MAX_NODES)),
      jumbled(random, MAX_NODES, star(MAX_NODES)),
      alteredTree(random, MAX_NODES, 0, 0),
      alteredTree(random, MAX_NODES, 4, 4),
      alteredTree(random, MAX_NODES, 0, MAX_EDGES - MAX_NODES + 1),
    ],
  },
} satisfies Cases<Undirected>;
