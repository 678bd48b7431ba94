import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'heaviest-first', title: 'Heaviest first' },
    { id: 'every-split', title: 'Try every split', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'multiples-of-four-only',
      verdict: 'wrong-answer',
      hint: 'You find a split only when `n` is a multiple of 4. The total is also even when `n` is one less: 1 and 2 balance 3.',
      program: { solution: 'heaviest-first', find: 'total % 2 === 1', replace: 'n % 4 !== 0' },
    },
    {
      id: 'never-says-no',
      verdict: 'wrong-answer',
      hint: 'You print a split even when the total is odd. Two equal pans add up to an even number, so print `NO` then.',
      program: { solution: 'heaviest-first', find: 'total % 2 === 1', replace: 'false' },
    },
    {
      id: 'lightest-first',
      verdict: 'wrong-answer',
      hint: 'Filling a pan from the lightest weight up leaves a gap that only weights you have used would fit. Begin with the heaviest.',
      program: {
        solution: 'heaviest-first',
        find: 'let weight = n; weight >= 1; weight--',
        replace: 'let weight = 1; weight <= n; weight++',
      },
    },
    {
      id: 'no-counts',
      verdict: 'wrong-answer',
      hint: 'Print how many weights a pan holds before the weights themselves.',
      program: { solution: 'heaviest-first', find: 'console.log(pan.length);', replace: '' },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your total wraps around once `n` passes 46,340. `n * (n + 1)` is worked out as an `int` unless `n` is a `long long`.',
      program: { solution: 'heaviest-first', find: '1LL * n', replace: 'n' },
    },
  ],
} satisfies Programs;
