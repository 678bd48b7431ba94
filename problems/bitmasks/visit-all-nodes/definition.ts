import { indices } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { GraphScene } from '../../../judge/problem/scene.ts';
import { edgesOf, type Graph } from '../../../judge/problem/shapes/graph.ts';
import { graph, int32 } from '../../../judge/problem/shapes/shape.ts';

export type Args = [graph: Graph];

/** Bit `i` of the mask is set once node `i` has been visited. */
type Walker = { node: number; mask: number };

export const MAX_NODES = 12;

const picture = (lists: Graph): GraphScene => ({
  kind: 'graph',
  size: lists.length,
  edges: edgesOf(lists),
});

export default {
  calling: functionCall('shortestPathLength', { graph: graph([1, MAX_NODES]) }, int32()),
  // On the complete graph, marking string keys as they leave the queue costs about 1.6e10.
  gasLimit: 3e10,
  picture,
  search: {
    space: (lists) => ({
      starts: lists.map((_, node) => ({ node, mask: 1 << node })),
      next: ({ node, mask }) => lists[node].map((to) => ({ node: to, mask: mask | (1 << to) })),
      isGoal: ({ mask }) => mask === (1 << lists.length) - 1,
      key: ({ node, mask }) => mask * MAX_NODES + node,
    }),
    place: ({ node }) => node,
    mask: ({ mask }, lists) => ({ value: mask, bits: lists.length }),
    unit: 'step',
    label: ({ node, mask }, lists) => `(${node}, ${mask.toString(2).padStart(lists.length, '0')})`,
    move: (from, to) => `${to.mask === from.mask ? 'return' : 'walk'} to node ${to.node}`,
    scene: ({ node, mask }, lists) => ({
      ...picture(lists),
      current: node,
      marked: indices(lists.length).filter((other) => mask & (1 << other)),
    }),
  },
} satisfies Definition<Args, Walker>;
