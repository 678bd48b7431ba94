import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'clear-lowest', title: 'Clear the lowest 1' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'decimal-digits',
      verdict: 'wrong-answer',
      hint: 'You count the 1s among the decimal digits. `n` is an ordinary number, so take it apart in base 2.',
      program: `function hammingWeight(n) {
  return [...String(n)].filter((digit) => digit === '1').length;
}`,
    },
    {
      id: 'mask-equals-one',
      verdict: 'wrong-answer',
      hint: 'Only the lowest bit is ever counted. If bit `i` is set, `n & (1 << i)` is 2 to the power `i`, not 1, so compare it with 0.',
      program: {
        solution: 'brute-force',
        find: '(n >>> i) & 1',
        replace: '(n & (1 << i)) === 1 ? 1 : 0',
      },
    },
    {
      id: 'stops-at-the-logarithm',
      verdict: 'wrong-answer',
      hint: 'You miss the only 1 of a power of two. 8 has four bits, although its logarithm is 3.',
      program: { solution: 'brute-force', find: 'i < 32', replace: 'i < Math.log2(n)' },
    },
    {
      id: 'sixteen-bits',
      verdict: 'wrong-answer',
      hint: 'You look only at the lowest 16 bits. There can be up to 32.',
      program: { solution: 'brute-force', find: 'i < 32', replace: 'i < 16' },
    },
    {
      id: 'halves-without-rounding',
      verdict: 'wrong-answer',
      hint: 'You find only one of the 1s. Halving an odd number with `/` leaves a fraction, so round down or shift.',
      program: `function hammingWeight(n) {
  let count = 0;
  for (; n >= 1; n /= 2) if (n % 2 === 1) count++;
  return count;
}`,
    },
  ],
} satisfies Programs;
