import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'shift', title: 'Shift out, shift in' },
    { id: 'brute-force', title: 'Brute force' },
    { id: 'swap-halves', title: 'Swap halves' },
  ],
  mistakes: [
    {
      id: 'drops-leading-zeros',
      verdict: 'wrong-answer',
      hint: 'You reverse only as far as the highest 1. The zeros in front of it count too, so always take 32 bits.',
      program: { solution: 'shift', find: 'i < 32', replace: 'n !== 0' },
    },
    {
      id: 'thirty-one-bits',
      verdict: 'wrong-answer',
      hint: 'Your answer is half of the right one. There are 32 bits, so bit `i` goes to bit `31 - i`.',
      program: { solution: 'shift', find: 'i < 32', replace: 'i < 31' },
    },
    {
      id: 'shifts-after-adding',
      verdict: 'wrong-answer',
      hint: 'Every bit lands one place too high. Make room first and then add the bit, or the last one is shifted too.',
      program: {
        solution: 'shift',
        find: '(reversed << 1) | (n & 1)',
        replace: '(reversed | (n & 1)) << 1',
      },
    },
    {
      id: 'flips-bits',
      verdict: 'wrong-answer',
      hint: 'You turn each 0 into 1 and each 1 into 0. The bits keep their values, and it is their order that is reversed.',
      program: `function reverseBits(n) {
  return ~n >>> 0;
}`,
    },
    {
      id: 'reverses-bytes',
      verdict: 'wrong-answer',
      hint: 'You reverse the order of the four bytes. The bits within each byte must be reversed too.',
      program: `function reverseBits(n) {
  return ((n << 24) | ((n & 0xff00) << 8) | ((n >>> 8) & 0xff00) | (n >>> 24)) >>> 0;
}`,
    },
  ],
  equivalent: { '2:18 0 → 1': 'The 32 shifts push the starting value out of the number.' },
} satisfies Programs;
