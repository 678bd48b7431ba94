import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'slow-and-fast', title: 'Slow and fast pointers' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'remembers-values',
      verdict: 'wrong-answer',
      hint: 'You take a repeated value for a cycle. Different nodes may hold the same value, so remember the nodes themselves.',
      program: {
        solution: 'brute-force',
        find: 'seen.has(node)) return true;\n    seen.add(node);',
        replace: 'seen.has(node.val)) return true;\n    seen.add(node.val);',
      },
    },
    {
      id: 'pointers-compare-values',
      verdict: 'wrong-answer',
      hint: 'Your two pointers count as having met when their values are equal. Compare the nodes themselves.',
      program: {
        solution: 'slow-and-fast',
        find: 'slow === fast',
        replace: 'slow.val === fast?.val',
      },
    },
    {
      id: 'meet-at-the-start',
      verdict: 'wrong-answer',
      hint: 'You find a cycle in every list of two nodes or more. Both pointers start on the head, so move them before you compare them.',
      program: {
        solution: 'slow-and-fast',
        find: 'slow = slow.next;',
        replace: 'if (slow === fast) return true;\n    slow = slow.next;',
      },
    },
    {
      id: 'lone-node-has-no-cycle',
      verdict: 'wrong-answer',
      hint: 'A list of one node can have a cycle too: that node may link to itself.',
      program: {
        solution: 'slow-and-fast',
        find: 'let slow = head;',
        replace: 'if (head?.next === head) return false;\n  let slow = head;',
      },
    },
    {
      id: 'gives-up-early',
      verdict: 'wrong-answer',
      hint: 'You take a long walk for an endless one. A list with no cycle may have 10,000 nodes.',
      program: {
        solution: 'brute-force',
        find: 'seen.has(node)',
        replace: 'seen.has(node) || seen.size > 5000',
      },
    },
    {
      id: 'jumps-off-the-end',
      verdict: 'runtime-error',
      hint: 'The fast pointer takes two steps, so both `fast` and `fast.next` must be nodes before it moves.',
      program: { solution: 'slow-and-fast', find: ' && fast.next !== null', replace: '' },
    },
  ],
} satisfies Programs;
