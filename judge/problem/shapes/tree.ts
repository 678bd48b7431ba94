import { checkEach, checkLength, type Kind, showCount, stating, within } from './kind.ts';
import { branchesOf, type LevelOrder, levelOrderOf } from './level-order.ts';
import { intKind } from './number.ts';
import type { TreeShape } from './shape.ts';

function checkNodes(shape: TreeShape, list: LevelOrder, name: string): string | undefined {
  const count = list.filter((item) => item !== null).length;
  if (branchesOf(list).length < count) return `${name} lists a value that has no parent.`;
  return within(count, shape.nodes)
    ? undefined
    : `${name} must have ${showCount(shape.nodes, 'node')}.`;
}

export const treeKind: Kind<TreeShape, LevelOrder> = {
  check: (shape, value, name) =>
    checkLength(value, [0, Infinity], name, 'node') ??
    checkEach(value as unknown[], (item, i) =>
      item === null ? undefined : intKind.check(shape.value, item, `${name}[${i}]`),
    ) ??
    checkNodes(shape, value as LevelOrder, name),
  describe: (shape, name) => [
    ...stating(
      [shape.nodes],
      `\`${name}\` is a binary tree of ${showCount(shape.nodes, 'node')}, written level by level with \`null\` for a missing child.`,
    ),
    ...intKind.describe(shape.value, 'node.val'),
  ],
  *smaller(shape, list) {
    const branches = branchesOf(list);
    if (branches.length === 0) return;
    const [root] = branches;
    yield* [null, root.left, root.right].map(levelOrderOf);
    for (const branch of branches) {
      for (const side of ['left', 'right'] as const) {
        const child = branch[side];
        if (!child) continue;
        const cut = [null, child.left, child.right].map((replacement) => {
          branch[side] = replacement;
          return levelOrderOf(root);
        });
        branch[side] = child;
        yield* cut;
      }
    }
    for (const [at, value] of list.entries()) {
      for (const simpler of intKind.smaller(shape.value, value ?? 0))
        if (value !== null) yield list.with(at, simpler);
    }
  },
};
