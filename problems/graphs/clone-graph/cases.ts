import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { graphFromEdges } from '../../../judge/problem/shapes/graph.ts';
import { steered } from '../../kit/small-cases.ts';
import { alteredTree, jumbled, line, star, type Undirected } from '../../kit/undirected.ts';
import definition, { type Args, MAX_NODES, shifted } from './definition.ts';

const listsOf = ([n, edges]: Undirected): Args => [shifted(graphFromEdges(n, edges), 1)];

const complete = (n: number): number[][] => times(n, (b) => times(b, (a) => [a, b])).flat();

export default {
  examples: [
    {
      args: [[[2, 3], [1, 3], [1, 2, 4], [3]]],
      expected: [[2, 3], [1, 3], [1, 2, 4], [3]],
      note: 'Nodes 1 and 2 both lead to node 3, and their copies must lead to one and the same copy of it.',
    },
    { args: [[[]]], expected: [[]], note: 'One node with no neighbours.' },
    {
      args: [[]],
      expected: [],
      note: 'No nodes: you are given `null` or `None`, and return that.',
    },
  ],
  groups: {
    edges: () => [2, 3, 4, 5].map((n) => listsOf([n, complete(n)])),
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 3000,
        draw: () =>
          listsOf(alteredTree(random, random.int(3, 7), 0, random.pick([0, 0, 1, 1, 2, 4]))),
        kindOf: (_solved, lists) => [lists.length, lists.flat().length],
      }),
    medium: (random) =>
      times(40, (i) => listsOf(alteredTree(random, 8 + 2 * i, 0, random.int(0, 3 * i)))),
    large: (random) =>
      [
        line(MAX_NODES),
        [...line(MAX_NODES), [MAX_NODES - 1, 0]],
        star(MAX_NODES),
        complete(MAX_NODES),
      ].flatMap((edges) => [
        listsOf([MAX_NODES, edges]),
        listsOf(jumbled(random, MAX_NODES, edges)),
      ]),
  },
} satisfies Cases<Args>;
