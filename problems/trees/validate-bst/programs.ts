import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bounds', title: 'Pass bounds down' },
    { id: 'inorder', title: 'Inorder must rise' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'parent-only',
      verdict: 'wrong-answer',
      hint: 'You compare each node with its parent only. It must be on the proper side of every ancestor, so pass the bounds down.',
      program: {
        solution: 'bounds',
        find: 'fits(node.left, low, node.val) && fits(node.right, node.val, high)',
        replace: 'fits(node.left, -Infinity, node.val) && fits(node.right, node.val, Infinity)',
      },
    },
    {
      id: 'allows-equal-values',
      verdict: 'wrong-answer',
      hint: 'You let a node equal one of its ancestors. The order is strict.',
      program: {
        solution: 'bounds',
        find: 'node.val <= low || node.val >= high',
        replace: 'node.val < low || node.val > high',
      },
    },
    {
      id: 'bounds-are-legal-values',
      verdict: 'wrong-answer',
      hint: 'The least and the greatest 32-bit numbers are legal values, so they cannot be your first bounds. Start with infinities.',
      program: {
        solution: 'bounds',
        find: '-Infinity, Infinity',
        replace: '-(2 ** 31), 2 ** 31 - 1',
      },
    },
    {
      id: 'zero-is-no-bound',
      verdict: 'wrong-answer',
      hint: 'You ignore a bound of 0, because 0 counts as false. Test for a missing bound explicitly, or start with infinities.',
      program: {
        solution: 'bounds',
        find: 'node.val <= low || node.val >= high',
        replace: '(low && node.val <= low) || (high && node.val >= high)',
      },
    },
    {
      id: 'no-negative-values',
      verdict: 'wrong-answer',
      hint: 'You refuse values of 0 or less. Start from `-Infinity`. In JavaScript, `Number.MIN_VALUE` is a tiny positive number.',
      program: { solution: 'inorder', find: '-Infinity', replace: 'Number.MIN_VALUE' },
    },
  ],
} satisfies Programs;
