import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-pointers', title: 'Two pointers, a gap apart' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'counts-from-the-front',
      verdict: 'wrong-answer',
      hint: 'You remove the `n`-th node from the front. Count from the end, where `n = 1` is the last node.',
      program: { solution: 'brute-force', find: 'i < length - n', replace: 'i < n - 1' },
    },
    {
      id: 'head-stays',
      verdict: 'wrong-answer',
      hint: 'When `n` is the length of the list, the head itself must go. Return what follows a dummy node, not the old `head`.',
      program: { solution: 'two-pointers', find: 'return dummy.next;', replace: 'return head;' },
    },
    {
      id: 'head-takes-the-rest',
      verdict: 'wrong-answer',
      hint: 'When the head is the node to remove, you return nothing. The rest of the list stays, so return `head.next`.',
      program: {
        solution: 'brute-force',
        find: 'const dummy',
        replace: 'if (n === length) return null;\n  const dummy',
      },
    },
    {
      id: 'one-node-late',
      verdict: 'wrong-answer',
      hint: 'You remove the node after the right one. To unlink a node, stop on the one before it.',
      program: {
        solution: 'two-pointers',
        find: 'before.next = before.next.next;',
        replace: 'before = before.next;\n  before.next = before.next?.next ?? null;',
      },
    },
    {
      id: 'removes-by-value',
      verdict: 'wrong-answer',
      hint: 'You remove the first node that has the right value. Values repeat, so go by its place.',
      program: {
        solution: 'two-pointers',
        find: 'before.next = before.next.next;',
        replace:
          'const { val } = before.next;\n  before = dummy;\n  while (before.next.val !== val) before = before.next;\n  before.next = before.next.next;',
      },
    },
    {
      id: 'nothing-before-the-head',
      verdict: 'runtime-error',
      hint: 'When `n` is the length of the list, the node to remove has none before it, and your pointer runs off the end. Start from a dummy node in front of the head.',
      program: {
        solution: 'two-pointers',
        find: 'let lead = dummy;\n  let before = dummy;',
        replace: 'let lead = head;\n  let before = head;',
      },
    },
  ],
} satisfies Programs;
