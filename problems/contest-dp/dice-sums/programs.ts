import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [{ id: 'table', title: 'A table of totals' }],
  mistakes: [
    {
      id: 'never-reduces',
      verdict: 'wrong-answer',
      hint: 'Your count is not taken modulo 10⁹ + 7. It nearly doubles with each total, so reduce it at every step.',
      program: { solution: 'table', find: 'count % MODULUS', replace: 'count' },
    },
    {
      id: 'wraps-at-32-bits',
      verdict: 'wrong-answer',
      hint: 'Six remainders can add up to about 6·10⁹, which does not fit 32 bits. Use a wider sum, or reduce after each term.',
      program: { solution: 'table', find: 'count % MODULUS', replace: '(count | 0) % MODULUS' },
    },
    {
      id: 'five-faces',
      verdict: 'wrong-answer',
      hint: 'You never throw a 6. Look at the bound of the loop over the faces.',
      program: { solution: 'table', find: 'face <= 6', replace: 'face < 6' },
    },
  ],
} satisfies Programs;
