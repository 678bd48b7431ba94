import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'table', title: 'Table of endings' },
    { id: 'tails', title: 'Least tails' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'allows-equal-values',
      verdict: 'wrong-answer',
      hint: 'You let equal values follow each other. Each item must be strictly greater than the one before.',
      program: { solution: 'table', find: 'nums[j] < num', replace: 'nums[j] <= num' },
    },
    {
      id: 'must-end-at-the-last',
      verdict: 'wrong-answer',
      hint: 'You return the longest subsequence that ends with the last item. The best may end anywhere.',
      program: { solution: 'table', find: 'Math.max(...longest)', replace: 'longest.at(-1)' },
    },
    {
      id: 'neighbours-only',
      verdict: 'wrong-answer',
      hint: 'You find the longest rising stretch of neighbours. A subsequence may skip items.',
      program: { solution: 'table', find: 'let j = 0', replace: 'let j = longest.length - 1' },
    },
    {
      id: 'extends-the-nearest',
      verdict: 'wrong-answer',
      hint: 'You extend the nearest smaller item. An earlier one may end a longer subsequence, so take the best of them all.',
      program: { solution: 'table', find: ' && longest[j] > before', replace: '' },
    },
    {
      id: 'takes-every-rise',
      verdict: 'wrong-answer',
      hint: 'From each start, you take every item that is greater than your last. Skipping a large one can leave room for several smaller ones.',
      program: {
        solution: 'brute-force',
        find: 'return Math.max(skipped,',
        replace: 'return Math.max(previous === -Infinity ? skipped : 0,',
      },
    },
    {
      id: 'starts-above-zero',
      verdict: 'wrong-answer',
      hint: 'You leave out values of 0 and below. A subsequence may start with any value.',
      program: { solution: 'brute-force', find: '-Infinity', replace: '0' },
    },
  ],
  equivalent: {
    '6:25 < → <=': 'A value is not less than itself.',
    '7:41 > → >=': 'An equal length replaces itself.',
  },
} satisfies Programs;
