import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'from-the-half', title: 'Build on the half' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'stops-before-n',
      verdict: 'wrong-answer',
      hint: 'Your list is one short. It runs from 0 to `n` with both included, so it has `n + 1` items.',
      program: { solution: 'brute-force', find: 'i <= n', replace: 'i < n' },
    },
    {
      id: 'leaves-out-zero',
      verdict: 'wrong-answer',
      hint: 'Your list starts with the count for 1. It must start with the count for 0.',
      program: { solution: 'brute-force', find: 'let i = 0', replace: 'let i = 1' },
    },
    {
      id: 'seeds-two-items',
      verdict: 'wrong-answer',
      hint: 'For `n = 0` the list has just one item. Your starting values already go past it.',
      program: {
        solution: 'from-the-half',
        find: 'return ones',
        replace: 'ones[1] = 1;\n  return ones',
      },
    },
    {
      id: 'adds-before-masking',
      verdict: 'wrong-answer',
      hint: 'You get only whether each count is odd. `+` binds more tightly than `&`, so put brackets round `i & 1`.',
      program: { solution: 'from-the-half', find: '(i & 1)', replace: 'i & 1' },
    },
    {
      id: 'counts-all-bits',
      verdict: 'wrong-answer',
      hint: 'You count all the binary digits of each number. The last digit adds to the count only if it is 1.',
      program: { solution: 'from-the-half', find: '(i & 1)', replace: '1' },
    },
    {
      id: 'sixteen-bits',
      verdict: 'wrong-answer',
      hint: 'You look only at the lowest 16 bits. From 65,536 on there are 17.',
      program: { solution: 'from-the-half', find: 'i >> 1]', replace: '(i & 0xffff) >> 1]' },
    },
  ],
} satisfies Programs;
