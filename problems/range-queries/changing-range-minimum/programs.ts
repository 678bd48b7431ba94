import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'segment-tree', title: 'Segment tree' },
    { id: 'scan-each-range', title: 'Scan each range', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'never-rises',
      verdict: 'wrong-answer',
      hint: 'A value that was replaced by a larger one still shows as the minimum. Work each node out again from its two halves, rather than from its old value and the new one.',
      program: {
        solution: 'segment-tree',
        find: 'position, value);\n  least[node] = Math.min(least[2 * node], least[2 * node + 1]);',
        replace: 'position, value);\n  least[node] = Math.min(least[node], value);',
      },
    },
    {
      id: 'only-the-leaf',
      verdict: 'wrong-answer',
      hint: 'An update shows only in ranges that read its leaf. Every node above that leaf must be worked out again too.',
      program: {
        solution: 'segment-tree',
        find: 'position, value);\n  least[node] = Math.min(least[2 * node], least[2 * node + 1]);',
        replace: 'position, value);',
      },
    },
    {
      id: 'zero-for-nothing',
      verdict: 'wrong-answer',
      hint: 'You print 0, which is not in the list. A part outside the range must give something that never wins a minimum, such as infinity.',
      program: { solution: 'segment-tree', find: 'return Infinity', replace: 'return 0' },
    },
    {
      id: 'leaves-out-last',
      verdict: 'wrong-answer',
      hint: 'The value at position `b` is left out. A range holds both of its ends.',
      program: { solution: 'scan-each-range', find: 'position <= b', replace: 'position < b' },
    },
    {
      id: 'tree-too-small',
      verdict: 'runtime-error',
      language: 'cpp',
      hint: 'The numbers of the nodes run past the array. Unless `n` is a power of 2 they leave gaps, so give the tree `4 * n` places.',
      program: { solution: 'segment-tree', find: 'resize(4 * n)', replace: 'resize(2 * n)' },
    },
  ],
} satisfies Programs;
