import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'carry-loop', title: 'All columns at once' },
    { id: 'brute-force', title: 'Brute force' },
  ],
  mistakes: [
    {
      id: 'no-carries',
      verdict: 'wrong-answer',
      hint: 'XOR adds each column but drops its carry. Where both numbers have a 1, a 1 must go into the next column.',
      program: `function getSum(a, b) {
  return a ^ b;
}`,
    },
    {
      id: 'carries-once',
      verdict: 'wrong-answer',
      hint: 'Adding the carries can make new carries. Repeat until there are none.',
      program: `function getSum(a, b) {
  return a ^ b ^ ((a & b) << 1);
}`,
    },
    {
      id: 'carry-not-moved',
      verdict: 'wrong-answer',
      hint: 'Your answer is `a | b`. A carry belongs in the next column, so shift it left by one.',
      program: { solution: 'carry-loop', find: '(a & b) << 1', replace: 'a & b' },
    },
    {
      id: 'stops-when-negative',
      verdict: 'wrong-answer',
      hint: 'You stop as soon as what is left to add is negative. Go on until it is exactly 0.',
      program: { solution: 'carry-loop', find: 'b !== 0', replace: 'b > 0' },
    },
    {
      id: 'unsigned-result',
      verdict: 'wrong-answer',
      hint: 'Your 32 bits are right, but a negative sum comes out as a huge positive number. If bit 31 is set, read the bits as a negative number.',
      program: { solution: 'carry-loop', find: 'return a', replace: 'return a >>> 0' },
    },
  ],
} satisfies Programs;
