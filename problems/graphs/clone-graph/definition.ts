import type { Json } from '../../../judge/base/json.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { edgesOf, graphKind } from '../../../judge/problem/shapes/graph.ts';
import { graph, network } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrder } from '../../kit/any-order.ts';
import { spanningForest } from '../../kit/undirected.ts';

export type Args = [node: number[][]];

export const MAX_NODES = 100;

/** Values count from 1, where the helpers for graphs count nodes from 0. */
export const shifted = (lists: number[][], by: 1 | -1): number[][] =>
  lists.map((list) => list.map((value) => value + by));

function findLink(
  lists: number[][],
  isFaulty: (from: number, to: number) => boolean,
): string | undefined {
  for (const [at, list] of lists.entries()) {
    const to = list.find((value) => isFaulty(at + 1, value));
    if (to !== undefined) return `Node ${at + 1} lists ${to}`;
  }
}

function findCutOff(lists: number[][]): string | undefined {
  const [, rest] = spanningForest(lists.length, edgesOf(shifted(lists, -1))).components;
  return rest && `No path leads from node 1 to node ${rest[0] + 1}`;
}

function check(actual: Json, lists: number[][]): string | undefined {
  if (!Array.isArray(actual) || actual.length !== lists.length)
    return `The copy must have ${counted(lists.length, 'node')}.`;
  const at = lists.findIndex((list, i) => inAnyOrder(actual[i], list));
  if (at < 0) return undefined;
  const [mine, right] = [actual[at], lists[at]].map((list) => clip(JSON.stringify(list), 60));
  return `In your copy, node ${at + 1} has the neighbours ${mine}, but in the original it has ${right}.`;
}

function conclude(lists: number[][]): Conclusion {
  if (lists.length === 0) return { text: 'There is no node, so there is none to return.' };
  const edges = lists.flat().length / 2;
  const links =
    edges === 0
      ? 'with no neighbours'
      : `and ${counted(edges, 'edge')}, each listed at both ends. The new node 1 links to the new ${clip(lists[0].join(', '), 60)}`;
  return {
    text: `The copy has ${counted(lists.length, 'new node')}${edges === 0 ? ',' : ''} ${links}.`,
    marks: { node: { current: 0, marked: lists[0].map((value) => value - 1) } },
  };
}

export default {
  calling: functionCall('cloneGraph', { node: network([0, MAX_NODES]) }, network([0, MAX_NODES])),
  rules: [
    ruleOut<Args>('No neighbour’s value is above the number of nodes.', (lists) =>
      findLink(lists, (_from, to) => to > lists.length),
    ),
    ruleOut<Args>('No node is its own neighbour.', (lists) =>
      findLink(lists, (from, to) => from === to),
    ),
    ruleOut<Args>('Each node is listed by all of its neighbours in turn.', (lists) =>
      findLink(lists, (from, to) => !lists[to - 1].includes(from)),
    ),
    ruleOut<Args>('The graph is connected.', findCutOff),
  ],
  // An edge goes from both of its ends at once, and dropping a node renumbers the later ones.
  *smaller(lists) {
    const half = lists.length >> 1;
    yield [lists.slice(0, half).map((list) => list.filter((value) => value <= half))];
    for (const simpler of graphKind.smaller(graph([0, MAX_NODES]), shifted(lists, -1)))
      yield [shifted(simpler, 1)];
  },
  severalAnswers: true,
  check: (actual, _expected, lists) => check(actual, lists),
  direct: {
    solve: (lists) => ({ expected: lists }),
    conclude: (_expected, lists) => conclude(lists),
  },
} satisfies Definition<Args>;
