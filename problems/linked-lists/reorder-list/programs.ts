import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'split-reverse-weave', title: 'Split, reverse, weave' },
    { id: 'array', title: 'An array of nodes' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'halves-not-cut',
      verdict: 'wrong-answer',
      hint: 'The end of the front half still links into the back half, so the list loops. Cut it at the middle before you weave.',
      program: { solution: 'split-reverse-weave', find: 'slow.next = null;', replace: '' },
    },
    {
      id: 'tail-keeps-its-link',
      verdict: 'wrong-answer',
      hint: 'The new last node still has its old `next`, so the list loops. Set that to `null`, or `None` in Python.',
      program: { solution: 'array', find: 'nodes[left].next = null;', replace: '' },
    },
    {
      id: 'back-half-not-reversed',
      verdict: 'wrong-answer',
      hint: 'You weave in the back half from its start. It is needed from its end, so reverse it first.',
      program: {
        solution: 'split-reverse-weave',
        find: 'reverse(slow.next)',
        replace: 'slow.next',
      },
    },
    {
      id: 'loses-the-middle',
      verdict: 'wrong-answer',
      hint: 'With an odd number of nodes, the middle one goes missing. It has no partner, but it must end the list.',
      program: {
        solution: 'array',
        find: 'nodes[left].next = null;',
        replace: 'nodes[nodes.length % 2 && left ? left + 1 : left].next = null;',
      },
    },
    {
      id: 'stops-at-equal-values',
      verdict: 'wrong-answer',
      hint: 'You stop when the two ends hold the same value. Values repeat, so compare the nodes themselves, or their indices.',
      program: {
        solution: 'array',
        find: 'while (left < right)',
        replace: 'while (nodes[left].val !== nodes[right].val)',
      },
    },
    {
      id: 'builds-a-new-list',
      verdict: 'wrong-answer',
      hint: 'The list is unchanged. The judge reads on from the original `head`, so a new list, returned or assigned to `head`, is never seen.',
      program: {
        solution: 'array',
        find: 'nodes.push(node);',
        replace: 'nodes.push(new ListNode(node.val));',
      },
    },
  ],
} satisfies Programs;
