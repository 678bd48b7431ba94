import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'high-and-low', title: 'Greatest and least' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'keeps-only-the-greatest',
      verdict: 'wrong-answer',
      hint: 'You drop a product once it is negative, but another negative item can make it the greatest. Keep the least product too.',
      program: { solution: 'high-and-low', find: ', low * num]', replace: ']' },
    },
    {
      id: 'uses-the-new-high',
      verdict: 'wrong-answer',
      hint: 'Your least product is worked out from a greatest one that already includes the current item, so that item counts twice. Update both from the old values.',
      program: {
        solution: 'high-and-low',
        find: 'Math.min(...options)',
        replace: 'Math.min(num, high * num, low * num)',
      },
    },
    {
      id: 'best-starts-at-zero',
      verdict: 'wrong-answer',
      hint: 'You never answer below 0. A lone negative item is its own best product.',
      program: { solution: 'high-and-low', find: '-Infinity', replace: '0' },
    },
    {
      id: 'never-starts-afresh',
      verdict: 'wrong-answer',
      hint: 'You try only subarrays that start at index 0. One may start at any item.',
      program: { solution: 'brute-force', find: 'first < nums.length', replace: 'first < 1' },
    },
    {
      id: 'restarts-only-after-zero',
      verdict: 'wrong-answer',
      hint: 'You start afresh only after a 0. With an odd number of negative items, it may be best to start just after the first of them.',
      program: {
        solution: 'brute-force',
        find: 'let product = 1;',
        replace: 'if (nums[first - 1]) continue;\n    let product = 1;',
      },
    },
    {
      id: 'forgets-zero-itself',
      verdict: 'wrong-answer',
      hint: 'You start afresh at a 0, but never count it. It is the best product when all others are negative.',
      program: {
        solution: 'high-and-low',
        find: 'const options',
        replace:
          'if (num === 0 && nums.some(Boolean)) { high = low = 1; continue; }\n    const options',
      },
    },
  ],
} satisfies Programs;
