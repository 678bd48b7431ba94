import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'digit-by-digit', title: 'Digit by digit' },
    { id: 'test-each', title: 'Test each number', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'leaves-out-a',
      verdict: 'wrong-answer',
      hint: 'You leave out `a` itself. Take away the count up to `a - 1`.',
      program: { solution: 'digit-by-digit', find: 'countUpTo(a - 1n)', replace: 'countUpTo(a)' },
    },
    {
      id: 'leaves-out-zero',
      verdict: 'wrong-answer',
      hint: 'Ranges that start at 0 come out one short. The number 0 can be typed, and nothing lies below it to take away.',
      program: {
        solution: 'digit-by-digit',
        find: 'if (bound < 0n) return 0n;',
        replace: 'if (bound < 0n) return 1n;',
      },
    },
    {
      id: 'padding-counts',
      verdict: 'wrong-answer',
      hint: 'You treat the zeros that pad a short number as digits, so 007 seems to have equal neighbours. Keep track of whether the number has begun.',
      program: { solution: 'digit-by-digit', find: 'isPadding ? NONE : digit', replace: 'digit' },
    },
    {
      id: 'memo-ignores-the-bound',
      verdict: 'wrong-answer',
      hint: 'You count numbers past the bound. The ways to finish differ while the digits so far equal the bound’s, so such a state must not share a memo entry with a free one.',
      program: {
        solution: 'digit-by-digit',
        find: '!isTight && known[place].has(previous)',
        replace: 'known[place].has(previous)',
      },
    },
    {
      id: 'rounded-answer',
      verdict: 'wrong-answer',
      hint: 'Your count is rounded once it passes 2⁵³. Keep it in a `BigInt` or a 64-bit integer all the way to the output.',
      program: {
        solution: 'digit-by-digit',
        find: 'String(countUpTo(b) - countUpTo(a - 1n))',
        replace: 'Number(countUpTo(b) - countUpTo(a - 1n))',
      },
    },
    {
      id: 'rounded-input',
      verdict: 'wrong-answer',
      hint: 'You read the ends as doubles, which changes their last digits past 2⁵³. Make each `BigInt` from the text itself.',
      program: {
        solution: 'digit-by-digit',
        find: '.map(BigInt)',
        replace: '.map(Number).map(BigInt)',
      },
    },
  ],
  equivalent: {
    '7:7 guard dropped':
      'The minus sign of -1 reads as NaN, which allows no first digit, so the count is 0 anyway.',
  },
} satisfies Programs;
