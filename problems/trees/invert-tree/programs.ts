import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'swap', title: 'Swap at every node' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'root-only',
      verdict: 'wrong-answer',
      hint: 'Only the root’s children change sides. Each subtree must be mirrored within itself too.',
      program: {
        solution: 'swap',
        find: 'const left = invertTree(root.left);\n  const right = invertTree(root.right);',
        replace: 'const { left, right } = root;',
      },
    },
    {
      id: 'overwrites-a-child',
      verdict: 'wrong-answer',
      hint: 'You overwrite one child before you have read it, so the same subtree ends up on both sides. Save both children first.',
      program: {
        solution: 'swap',
        find: 'const left = invertTree(root.left);\n  const right = invertTree(root.right);',
        replace:
          'const right = (root.left = invertTree(root.right));\n  const left = invertTree(root.left);',
      },
    },
    {
      id: 'needs-two-children',
      verdict: 'wrong-answer',
      hint: 'A node with one child is left as it was. That child must change sides too.',
      program: {
        solution: 'swap',
        find: 'root.left = right;',
        replace: 'if (left === null || right === null) return root;\n  root.left = right;',
      },
    },
    {
      id: 'swaps-values',
      verdict: 'wrong-answer',
      hint: 'You exchange the children’s values, but what hangs below them stays where it was. Exchange the links.',
      program: {
        solution: 'swap',
        find: 'root.left = right;\n  root.right = left;',
        replace: 'if (left && right) [left.val, right.val] = [right.val, left.val];',
      },
    },
    {
      id: 'swaps-between-the-calls',
      verdict: 'wrong-answer',
      hint: 'You mirror one subtree, swap, and then mirror the same subtree again on its new side. Swap before both calls, or after both.',
      program: {
        solution: 'swap',
        find: 'const right = invertTree(root.right);',
        replace: 'const right = root.right;\n  invertTree(left);',
      },
    },
  ],
} satisfies Programs;
