import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'relink', title: 'Relink in one pass' },
    { id: 'recursive', title: 'Recursion' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'loses-the-rest',
      verdict: 'wrong-answer',
      hint: 'Only the old head comes back. Save `node.next` before you overwrite it, and return the old tail, which is the new head.',
      program: { solution: 'relink', find: 'node = rest;', replace: 'node = node.next;' },
    },
    {
      id: 'returns-the-cursor',
      verdict: 'wrong-answer',
      hint: 'The pointer that walks the list ends as `null`, or `None` in Python. Return the node that it passed last.',
      program: { solution: 'relink', find: 'return reversed;', replace: 'return node;' },
    },
    {
      id: 'drops-the-tail',
      verdict: 'wrong-answer',
      hint: 'The old tail is missing. Go on while there is a node, not while there is a next one.',
      program: { solution: 'relink', find: 'node !== null', replace: 'node?.next' },
    },
    {
      id: 'head-keeps-its-link',
      verdict: 'wrong-answer',
      hint: 'The old head still points to the second node, which now points back to it. Set the old head’s `next` to `null`, or `None` in Python.',
      program: { solution: 'recursive', find: 'head.next = null;', replace: '' },
    },
    {
      id: 'dummy-in-the-answer',
      verdict: 'wrong-answer',
      hint: 'Your list ends with a node that you made yourself. The reversed part starts as `null`, or `None` in Python, not as an empty node.',
      program: {
        solution: 'relink',
        find: 'reversed = null',
        replace: 'reversed = new ListNode()',
      },
    },
    {
      id: 'no-nodes',
      verdict: 'runtime-error',
      hint: 'The list may have no nodes, and then `head` is `null`, or `None` in Python. Test for that before you read `head.next`.',
      program: { solution: 'recursive', find: 'head === null || ', replace: '' },
    },
  ],
} satisfies Programs;
