import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'splice', title: 'Take the smaller head' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'drops-the-leftovers',
      verdict: 'wrong-answer',
      hint: 'When one list runs out, the other still has nodes. Attach all that is left of it.',
      program: {
        solution: 'splice',
        find: 'tail.next = list1 ?? list2;',
        replace: 'tail.next = null;',
      },
    },
    {
      id: 'leftovers-of-one-list',
      verdict: 'wrong-answer',
      hint: 'You attach what is left of `list1` only. Either list can be the one that lasts longer.',
      program: { solution: 'splice', find: 'list1 ?? list2', replace: 'list1' },
    },
    {
      id: 'one-leftover-node',
      verdict: 'wrong-answer',
      hint: 'After one list runs out, you add just one more node. Any number may be left in the other.',
      program: {
        solution: 'splice',
        find: 'tail.next = list1 ?? list2;',
        replace: 'const rest = list1 ?? list2;\n  tail.next = rest && new ListNode(rest.val);',
      },
    },
    {
      id: 'ties-lose-a-node',
      verdict: 'wrong-answer',
      hint: 'When the two heads are equal, you move past both but keep only one. Every node belongs in the answer.',
      program: {
        solution: 'splice',
        find: 'tail.next = list1;',
        replace: 'if (list1.val === list2.val) list2 = list2.next;\n      tail.next = list1;',
      },
    },
    {
      id: 'returns-the-dummy',
      verdict: 'wrong-answer',
      hint: 'Your list starts with a node that you made yourself. Return the node after it.',
      program: { solution: 'splice', find: 'return dummy.next;', replace: 'return dummy;' },
    },
    {
      id: 'sorts-as-text',
      verdict: 'wrong-answer',
      hint: 'Your values are ordered as text, where 12 comes before 2. Compare them as numbers: in JavaScript, `sort((a, b) => a - b)`.',
      program: { solution: 'brute-force', find: 'sort((a, b) => a - b)', replace: 'sort()' },
    },
  ],
  equivalent: { '5:22 <= → <': 'Of two equal values, either may go first.' },
} satisfies Programs;
