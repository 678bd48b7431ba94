import type { LessonFigure } from '../../judge/problem/lesson.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
} from '../../judge/problem/shapes/level-order.ts';
import { treeScene } from '../../judge/problem/shapes/picture.ts';

const TREE: LevelOrder = [8, 5, 6, 7, 9, null, null, null, null, 4];

const nodes = branchesOf(TREE);
const returned: number[] = [];
const steps: LessonFigure['steps'] = [
  {
    scene: treeScene(TREE, { current: 0 }),
    caption: 'The root waits for its subtrees, and they for theirs. An empty one gives 0.',
  },
];

function solve(node: Branch | null): number {
  if (node === null) return 0;
  const [left, right] = [solve(node.left), solve(node.right)];
  const current = nodes.indexOf(node);
  returned[current] = 1 + Math.max(left, right);
  steps.push({
    scene: { ...treeScene(TREE, { current }), wave: returned.slice() },
    caption: `Node ${node.val} gets ${left} from its left and ${right} from its right, and returns 1 + ${Math.max(left, right)} = ${returned[current]}.`,
  });
  return returned[current];
}

solve(nodes[0]);

export default { title: 'The depth of a tree, from its leaves up', steps } satisfies LessonFigure;
