import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'fenwick-tree', title: 'Fenwick tree' },
    { id: 'add-each-range', title: 'Add up each range', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'adds-instead',
      verdict: 'wrong-answer',
      hint: 'You add `u` to the item, but an update replaces it. Add the difference between `u` and its present value.',
      program: { solution: 'fenwick-tree', find: 'value - x[position]', replace: 'value' },
    },
    {
      id: 'forgets-the-new-value',
      verdict: 'wrong-answer',
      hint: 'An item goes wrong when it is set a second time, because the difference is taken from its first value. Store the new value as well as updating the tree.',
      program: {
        solution: 'fenwick-tree',
        find: 'x[position] = value',
        replace: 'x[position] ||= value',
      },
    },
    {
      id: 'leaves-out-first',
      verdict: 'wrong-answer',
      hint: 'Each sum lacks the value at position `a`. Take away only the first `a - 1` values.',
      program: { solution: 'fenwick-tree', find: 'prefixSum(a - 1)', replace: 'prefixSum(a)' },
    },
    {
      id: 'stops-before-the-last',
      verdict: 'wrong-answer',
      hint: 'Sums that end at position `n` go wrong. The tree counts from 1, so an update must go on while `i <= n`.',
      program: { solution: 'fenwick-tree', find: 'i <= n; i +=', replace: 'i < n; i +=' },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your sums wrap around at 32 bits. They reach 2·10¹⁴, so keep them in a 64-bit integer or a plain JavaScript number.',
      program: {
        solution: 'fenwick-tree',
        find: 'prefixSum(b) - prefixSum(a - 1)',
        replace: '(prefixSum(b) - prefixSum(a - 1)) | 0',
      },
    },
  ],
  equivalent: {
    '19:13 0 → 1': 'Every prefix sum is 1 more, and each answer is the difference of two.',
  },
} satisfies Programs;
