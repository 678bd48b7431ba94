import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'running-sum', title: 'Kadane’s algorithm' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'allows-the-empty-subarray',
      verdict: 'wrong-answer',
      hint: 'You never answer below 0, but the subarray may not be empty. If all items are negative, the answer is the largest of them.',
      program: { solution: 'running-sum', find: '-Infinity', replace: '0' },
    },
    {
      id: 'stops-at-any-negative',
      verdict: 'wrong-answer',
      hint: 'Your subarrays never cross a negative item. That can be worth it, so start afresh only when the whole running sum is negative.',
      program: {
        solution: 'running-sum',
        find: 'Math.max(run + num, num)',
        replace: 'num < 0 ? num : Math.max(run + num, num)',
      },
    },
    {
      id: 'must-end-at-the-last',
      verdict: 'wrong-answer',
      hint: 'You return the best sum that ends with the last item. Keep the greatest seen at any index.',
      program: { solution: 'running-sum', find: 'return best', replace: 'return run' },
    },
    {
      id: 'never-starts-afresh',
      verdict: 'wrong-answer',
      hint: 'You try only subarrays that start at index 0. Drop what you have when its sum is negative.',
      program: { solution: 'running-sum', find: 'Math.max(run + num, num)', replace: 'run + num' },
    },
    {
      id: 'skips-items',
      verdict: 'wrong-answer',
      hint: 'You add up all the positive items. A subarray cannot skip the negative ones between them.',
      program: { solution: 'running-sum', find: 'run + num, num', replace: 'best + num, num' },
    },
  ],
} satisfies Programs;
