import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'evens-then-odds', title: 'Evens, then odds' },
    { id: 'backtracking', title: 'Backtracking', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'odds-first',
      verdict: 'wrong-answer',
      hint: 'With `n = 4`, your 3 stands next to your 2 where the two groups meet. Put the even numbers first.',
      program: {
        solution: 'evens-then-odds',
        find: "order.join(' ')",
        replace: "order.sort((a, b) => (b % 2) - (a % 2)).join(' ')",
      },
    },
    {
      id: 'one-has-none',
      verdict: 'wrong-answer',
      hint: 'With `n = 1` there are no neighbours, so `1` is an answer.',
      program: { solution: 'evens-then-odds', find: 'n === 2 || n === 3', replace: 'n <= 3' },
    },
    {
      id: 'four-has-none',
      verdict: 'wrong-answer',
      hint: '`n = 4` has an answer, though few patterns find it. Both 2 and 3 have only one possible neighbour, so they stand at the ends.',
      program: { solution: 'evens-then-odds', find: 'n === 3', replace: 'n === 3 || n === 4' },
    },
    {
      id: 'always-an-order',
      verdict: 'wrong-answer',
      hint: 'You print an order for `n = 2` and `n = 3`, which have none. Print `NO SOLUTION` for those.',
      program: { solution: 'evens-then-odds', find: 'n === 2 || n === 3', replace: 'false' },
    },
  ],
} satisfies Programs;
