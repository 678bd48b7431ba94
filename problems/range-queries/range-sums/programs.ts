import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'prefix-sums', title: 'Prefix sums' },
    { id: 'add-each-range', title: 'Add up each range', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'leaves-out-first',
      verdict: 'wrong-answer',
      hint: 'Each sum lacks the value at position `a`. Both ends count, so take away only what lies before `a`.',
      program: {
        solution: 'prefix-sums',
        find: 'prefix[b] - prefix[a - 1]',
        replace: 'prefix[b] - prefix[a]',
      },
    },
    {
      id: 'leaves-out-last',
      verdict: 'wrong-answer',
      hint: 'Each sum lacks the value at position `b`. The range holds both of its ends.',
      program: {
        solution: 'prefix-sums',
        find: 'prefix[b] - prefix[a - 1]',
        replace: 'prefix[b - 1] - prefix[a - 1]',
      },
    },
    {
      id: 'nothing-before-first',
      verdict: 'wrong-answer',
      hint: 'Queries that start at position 1 go wrong. Nothing lies before it, so there is 0 to take away: begin the prefix sums with a 0.',
      program: {
        solution: 'prefix-sums',
        find: 'prefix[b] - prefix[a - 1]',
        replace: 'prefix[b] - (a > 1 ? prefix[a - 1] : undefined)',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your sums wrap around at 32 bits. They reach 2·10¹⁴, so keep them in a 64-bit integer or a plain JavaScript number.',
      program: {
        solution: 'prefix-sums',
        find: 'prefix[b] - prefix[a - 1]',
        replace: '(prefix[b] - prefix[a - 1]) | 0',
      },
    },
  ],
  equivalent: {
    '9:17 0 → 1': 'Every prefix sum is 1 more, and each answer is the difference of two.',
  },
} satisfies Programs;
