import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'walk-down', title: 'Walk down to the fork' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'assumes-p-is-smaller',
      verdict: 'runtime-error',
      hint: 'You walk past the answer and off the tree when `p` is the larger of the two. Either may be.',
      program: {
        solution: 'walk-down',
        find: 'Math.min(p.val, q.val);\n  const high = Math.max(p.val, q.val);',
        replace: 'p.val;\n  const high = q.val;',
      },
    },
    {
      id: 'walks-past-the-node',
      verdict: 'wrong-answer',
      hint: 'When you reach `p` or `q` itself, stop. It is the answer, and neither of its subtrees holds it.',
      program: {
        solution: 'walk-down',
        find: 'if (high < node.val)',
        replace: 'if (high <= node.val && node.left)',
      },
    },
    {
      id: 'never-the-node-itself',
      verdict: 'wrong-answer',
      hint: 'When one of the two lies below the other, you return the upper one’s parent. A node is in its own subtree, so return the upper one itself.',
      program: {
        solution: 'walk-down',
        find: 'if (high < node.val)',
        replace:
          'const next = high < node.val ? node.left : low > node.val ? node.right : null;\n    if (next === p || next === q) return node;\n    if (high < node.val)',
      },
    },
    {
      id: 'first-one-found',
      verdict: 'wrong-answer',
      hint: 'You return whichever of `p` and `q` you find first. When they lie on different sides of a node, that node is the answer.',
      program: {
        solution: 'brute-force',
        find: 'if (left !== null && right !== null) return root;',
        replace: '',
      },
    },
    {
      id: 'returns-the-value',
      verdict: 'wrong-answer',
      hint: 'You found the right node. Return the node itself, not its value.',
      program: { solution: 'walk-down', find: 'return node;', replace: 'return node.val;' },
    },
    {
      id: 'compares-nodes-with-values',
      verdict: 'wrong-answer',
      hint: 'You always return the root. `p` and `q` are nodes, so compare `p.val` and `q.val`, and go down while both lie on the same side.',
      program: {
        solution: 'walk-down',
        find: 'Math.min(p.val, q.val);\n  const high = Math.max(p.val, q.val);',
        replace: 'Math.min(p, q);\n  const high = Math.max(p, q);',
      },
    },
  ],
} satisfies Programs;
