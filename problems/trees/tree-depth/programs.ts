import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'recursive', title: 'Recursion' },
    { id: 'levels', title: 'Count the levels' },
  ],
  mistakes: [
    {
      id: 'counts-links',
      verdict: 'wrong-answer',
      hint: 'You count the links on the way down. Count the nodes: a lone root has depth 1.',
      program: {
        solution: 'recursive',
        find: 'root === null',
        replace: 'root === null || (!root.left && !root.right)',
      },
    },
    {
      id: 'adds-both-sides',
      verdict: 'wrong-answer',
      hint: 'You count every node of the tree. A way down enters only one subtree, so take the deeper of the two.',
      program: { solution: 'recursive', find: 'Math.max(left, right)', replace: 'left + right' },
    },
    {
      id: 'outer-edges-only',
      verdict: 'wrong-answer',
      hint: 'You measure only the ways that go always left or always right. The longest may turn at any node.',
      program: {
        solution: 'recursive',
        find: 'const left = maxDepth(root.left);\n  const right = maxDepth(root.right);',
        replace:
          'const along = (node, side) => (node ? 1 + along(node[side], side) : 0);\n  const left = along(root.left, "left");\n  const right = along(root.right, "right");',
      },
    },
    {
      id: 'one-child-is-a-leaf',
      verdict: 'wrong-answer',
      hint: 'You stop at a node that lacks one child. The way goes on through the other.',
      program: {
        solution: 'recursive',
        find: 'const left =',
        replace: 'if (!root.left || !root.right) return 1;\n  const left =',
      },
    },
    {
      id: 'zero-is-no-node',
      verdict: 'wrong-answer',
      hint: 'A node whose value is 0 is still a node. Test the node itself, not its value.',
      program: { solution: 'recursive', find: 'root === null', replace: '!root?.val' },
    },
    {
      id: 'measures-twice',
      verdict: 'time-limit',
      hint: 'Your answers are right, but deep trees take far too long. If you measure a subtree once to compare and again to return, the work doubles at every level. Keep the two depths in variables.',
      program: {
        solution: 'recursive',
        find: 'Math.max(left, right)',
        replace: 'maxDepth(left > right ? root.left : root.right)',
      },
    },
  ],
} satisfies Programs;
