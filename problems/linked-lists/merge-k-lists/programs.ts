import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'pairwise', title: 'Merge in pairs' },
    { id: 'heap', title: 'A heap of heads' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'odd-list-left-out',
      verdict: 'wrong-answer',
      hint: 'When a round has an odd number of lists, the last has no partner, and you lose it. Carry it into the next round.',
      program: { solution: 'pairwise', find: 'i < lists.length', replace: 'i + 1 < lists.length' },
    },
    {
      id: 'heads-only',
      verdict: 'wrong-answer',
      hint: 'Only the first node of each list reaches your answer. When you take a node, the one after it becomes a candidate.',
      program: {
        solution: 'heap',
        find: 'if (tail.next !== null) heads.enqueue(tail.next);',
        replace: 'tail.next = null;',
      },
    },
    {
      id: 'stops-at-an-empty-list',
      verdict: 'wrong-answer',
      hint: 'You ignore every list after an empty one. Skip the empty list, and go on.',
      program: {
        solution: 'heap',
        find: 'if (head !== null) heads.enqueue(head);',
        replace: 'if (head === null) break;\n    heads.enqueue(head);',
      },
    },
    {
      id: 'no-lists',
      verdict: 'wrong-answer',
      hint: 'With no lists, there is no `lists[0]`. Return `null`, or `None` in Python.',
      program: {
        solution: 'pairwise',
        find: 'return lists[0] ?? null;',
        replace: 'return lists[0];',
      },
    },
    {
      id: 'empty-list-in-the-heap',
      verdict: 'runtime-error',
      hint: 'An empty list is `null`, or `None` in Python, and has no `val`. Leave such lists out.',
      program: {
        solution: 'heap',
        find: 'if (head !== null) heads.enqueue(head);',
        replace: 'heads.enqueue(head);',
      },
    },
    {
      id: 'one-by-one',
      verdict: 'time-limit',
      hint: 'Your answers are right, but each node costs a step for every list, as when lists are merged one by one into a growing answer. Merge them in pairs, or keep their heads in a heap.',
      program: `function mergeKLists(lists) {
  return lists.reduce(mergeTwo, null);
}
function mergeTwo(a, b) {
  if (a === null || b === null) return a ?? b;
  if (a.val > b.val) return mergeTwo(b, a);
  a.next = mergeTwo(a.next, b);
  return a;
}`,
    },
  ],
  equivalent: { '17:18 <= → <': 'Of two equal values, either may go first.' },
} satisfies Programs;
