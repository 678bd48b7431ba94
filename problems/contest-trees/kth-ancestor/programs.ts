import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'binary-lifting', title: 'Binary lifting' },
    { id: 'step-by-step', title: 'Step by step', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'stays-at-the-original',
      verdict: 'wrong-answer',
      hint: 'A query that goes back past the original gets 1 from you, where it should get -1. If the original is its own parent, compare `k` with the depth first.',
      program: { solution: 'binary-lifting', find: 'x === 0 ? -1 : x', replace: 'x || 1' },
    },
    {
      id: 'original-is-none',
      verdict: 'wrong-answer',
      hint: 'A query that ends exactly at the original gets -1 from you. Manuscript 1 is an answer like any other.',
      program: { solution: 'binary-lifting', find: 'x === 0', replace: 'x <= 1' },
    },
    {
      id: 'rows-add-one-step',
      verdict: 'wrong-answer',
      hint: 'Each row of your table goes one step further than the last, and not twice as far. Look up both halves of a jump in the row before.',
      program: { solution: 'binary-lifting', find: 'half[middle]', replace: 'parent[middle]' },
    },
    {
      id: 'no-row-for-k-equal-to-n',
      verdict: 'wrong-answer',
      hint: 'When `n` is a power of two, `k = n` has a bit that your table has no row for, so you do not move at all.',
      program: { solution: 'binary-lifting', find: 'up.length <= n', replace: 'up.length < n' },
    },
    {
      id: 'seventeen-rows',
      verdict: 'wrong-answer',
      hint: 'You miss the highest bit of a `k` of 131,072 or more. 200,000 needs 18 rows, from 2⁰ to 2¹⁷.',
      program: {
        solution: 'binary-lifting',
        find: '2 ** up.length <= n',
        replace: 'up.length < 17',
      },
    },
  ],
  equivalent: {
    '23:23 < → <=': 'No k has that bit set, so the missing row is never read.',
  },
} satisfies Programs;
