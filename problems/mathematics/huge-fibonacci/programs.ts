import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'matrix-power', title: 'A power of a matrix' },
    { id: 'week-by-week', title: 'Week by week', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'one-week-ahead',
      verdict: 'wrong-answer',
      hint: 'You print F(n + 1). Here the numbers start from F(0) = 0, so check which entry of the power you read.',
      program: { solution: 'matrix-power', find: 'n)[0][1]', replace: 'n)[1][1]' },
    },
    {
      id: 'week-zero',
      verdict: 'wrong-answer',
      hint: 'Week 0 gives you 1. A power of `n - 1` does not cover it: treat it apart, or take the power `n` and read another entry.',
      program: { solution: 'matrix-power', find: 'n)[0][1]', replace: 'n - 1n)[1][1]' },
    },
    {
      id: 'rounded-week',
      verdict: 'wrong-answer',
      hint: 'You read `n` as a double, which changes its last digits past 2⁵³. Make the `BigInt` from the text itself.',
      program: { solution: 'matrix-power', find: 'BigInt(text)', replace: 'BigInt(Number(text))' },
    },
    {
      id: 'rounded-products',
      verdict: 'wrong-answer',
      hint: 'Your products are rounded before they are reduced. Two remainders multiply to as much as 10¹⁸, and a double is exact only up to 2⁵³. Multiply as `BigInt`.',
      program: {
        solution: 'matrix-power',
        find: '(left * b[0][column] + right * b[1][column])',
        replace: 'BigInt(Number(left * b[0][column]) + Number(right * b[1][column]))',
      },
    },
    {
      id: 'halves-as-a-float',
      verdict: 'wrong-answer',
      language: 'py',
      hint: 'Halving with `/` makes a float, which loses the last digits of an exponent past 2⁵³. Use `//` or `>>`.',
      program: {
        solution: 'matrix-power',
        find: 'exponent >>= 1',
        replace: 'exponent = int(exponent / 2)',
      },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your exponent is cut to 32 bits. It reaches 10¹⁸, so it needs `long long` in every function that takes it.',
      program: { solution: 'matrix-power', find: 'long long exponent', replace: 'int exponent' },
    },
  ],
  equivalent: {
    '21:5 [0n, 1n] dropped':
      'The top row of a product needs only the top row of its left factor, and the answer is in that row.',
  },
} satisfies Programs;
