import type { Programs } from '../../../judge/problem/definition.ts';

const BOTH_ROWS = 'Math.max(robRow(nums.slice(1)), robRow(nums.slice(0, -1)))';

export default {
  solutions: [
    { id: 'two-rows', title: 'Two rows' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'treats-it-as-a-row',
      verdict: 'wrong-answer',
      hint: 'You can rob both the first house and the last, but they are neighbours.',
      program: { solution: 'two-rows', find: BOTH_ROWS, replace: 'robRow(nums)' },
    },
    {
      id: 'loses-the-lone-house',
      verdict: 'wrong-answer',
      hint: 'With one house, dropping either end leaves nothing. That house may be robbed.',
      program: {
        solution: 'two-rows',
        find: 'if (nums.length === 1) return nums[0];',
        replace: '',
      },
    },
    {
      id: 'drops-the-poorer-end',
      verdict: 'wrong-answer',
      hint: 'You always give up the poorer end. Which end is worth keeping also depends on the houses beside it, so try both.',
      program: {
        solution: 'two-rows',
        find: BOTH_ROWS,
        replace: 'robRow(nums[0] < nums.at(-1) ? nums.slice(1) : nums.slice(0, -1))',
      },
    },
    {
      id: 'always-drops-the-last',
      verdict: 'wrong-answer',
      hint: 'You never rob the last house. It is allowed whenever the first is left alone.',
      program: { solution: 'two-rows', find: BOTH_ROWS, replace: 'robRow(nums.slice(0, -1))' },
    },
    {
      id: 'insists-on-an-end',
      verdict: 'wrong-answer',
      hint: 'You always rob one of the two ends. The best choice may leave both alone.',
      program: {
        solution: 'two-rows',
        find: BOTH_ROWS,
        replace:
          'Math.max(nums[0] + robRow(nums.slice(2, -1)), nums.at(-1) + robRow(nums.slice(1, -2)))',
      },
    },
  ],
} satisfies Programs;
