import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { LevelOrder } from '../../../judge/problem/shapes/level-order.ts';
import { treeScene } from '../../../judge/problem/shapes/picture.ts';
import { int, int32, list, tree } from '../../../judge/problem/shapes/shape.ts';
import { outgoing } from '../../kit/edge-lists.ts';

export type Args = [root: LevelOrder];

export const MAX_NODES = 2000;
export const MAX_VALUE = 1000;

/** Nodes are known by their place in this list, because values may repeat. */
const nodesOf = (root: LevelOrder) =>
  root.flatMap((value, slot) =>
    value === null ? [] : [{ value, parent: (slot - 1) >> 1, isLeft: slot % 2 === 1 }],
  );

const edgesOf = (root: LevelOrder) =>
  nodesOf(root)
    .map(({ parent }, node): [number, number] => [parent, node])
    .slice(1);

export default {
  calling: functionCall(
    'levelOrder',
    { root: tree(int(-MAX_VALUE, MAX_VALUE), [0, MAX_NODES]) },
    list(list(int32())),
  ),
  picture: (root) => treeScene(root),
  search: {
    space(root) {
      const size = nodesOf(root).length;
      const below = outgoing(size, edgesOf(root));
      return {
        starts: size > 0 ? [0] : [],
        next: (node) => below[node].map(([, child]) => child),
        isGoal: () => false,
        key: (node) => node,
      };
    },
    answer({ visits }, root) {
      const nodes = nodesOf(root);
      const rows: number[][] = [];
      for (const { state, dist } of visits.values()) (rows[dist] ??= []).push(nodes[state].value);
      return rows;
    },
    conclude({ visits }) {
      const deepest = visits.get(visits.size - 1);
      if (!deepest) return 'The tree is empty, so it has no rows at all.';
      return `The tree has ${counted(visits.size, 'node')} in ${counted(deepest.dist + 1, 'row')}. A row holds the nodes that are equally far from the root, read from left to right.`;
    },
    unit: 'step',
    place: (node) => node,
    label: (node, root) => `node ${nodesOf(root)[node].value}`,
    move: (_from, to, root) => `go down to the ${nodesOf(root)[to].isLeft ? 'left' : 'right'}`,
  },
} satisfies Definition<Args, number>;
