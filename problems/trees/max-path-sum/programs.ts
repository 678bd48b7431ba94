import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'one-pass', title: 'One pass, from the leaves up' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'empty-path',
      verdict: 'wrong-answer',
      hint: 'When every value is negative, you return 0. A path has at least one node, so start the best sum at `-Infinity`.',
      program: { solution: 'one-pass', find: '-Infinity', replace: '0' },
    },
    {
      id: 'path-forks',
      verdict: 'wrong-answer',
      hint: 'Your path can fork. One that goes on to a node’s parent may use only one of that node’s children, so return the better side alone.',
      program: {
        solution: 'one-pass',
        find: 'node.val + Math.max(left, right)',
        replace: 'node.val + left + right',
      },
    },
    {
      id: 'keeps-losing-branches',
      verdict: 'wrong-answer',
      hint: 'Your path takes in branches whose sums are negative. It may end at any node, so count such a branch as 0.',
      program: {
        solution: 'one-pass',
        find: 'Math.max(0, down(node.left));\n    const right = Math.max(0, down(node.right));',
        replace: 'down(node.left);\n    const right = down(node.right);',
      },
    },
    {
      id: 'through-the-root-only',
      verdict: 'wrong-answer',
      hint: 'You try only paths through the root. Any node can be the highest of the best path.',
      program: {
        solution: 'one-pass',
        find: 'best = Math.max(best, node.val + left + right);',
        replace: 'best = node.val + left + right;',
      },
    },
    {
      id: 'never-bends',
      verdict: 'wrong-answer',
      hint: 'You try only paths that go straight down. At its highest node, a path may use both children.',
      program: {
        solution: 'one-pass',
        find: 'best, node.val + left + right',
        replace: 'best, node.val + Math.max(left, right)',
      },
    },
    {
      id: 'never-crosses-a-loss',
      verdict: 'wrong-answer',
      hint: 'Your path never goes down through a negative node. That can be worth it, if enough lies beyond: drop a branch only when its whole sum is negative.',
      program: {
        solution: 'one-pass',
        find: 'return node.val + Math.max(left, right);',
        replace: 'return node.val < 0 ? 0 : node.val + Math.max(left, right);',
      },
    },
  ],
} satisfies Programs;
