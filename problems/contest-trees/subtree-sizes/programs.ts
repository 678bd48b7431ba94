import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'children-first', title: 'Children first' },
    { id: 'climb-from-each', title: 'Climb from each folder', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'counts-itself',
      verdict: 'wrong-answer',
      hint: 'Every count is 1 too high. A folder is part of its own subtree, but is not inside itself.',
      program: {
        solution: 'children-first',
        find: 'inside.slice(1)',
        replace: 'inside.slice(1).map((count) => count + 1)',
      },
    },
    {
      id: 'children-only',
      verdict: 'wrong-answer',
      hint: 'You count only the folders that lie directly in each. What those hold counts too, so work out a folder’s children before the folder.',
      program: { solution: 'children-first', find: 'inside[child] + 1', replace: '1' },
    },
    {
      id: 'highest-number-first',
      verdict: 'wrong-answer',
      hint: 'Going from folder `n` down to 1 works only if every parent has a lower number than its children, and here it need not. Get the order from a search.',
      program: {
        solution: 'children-first',
        find: 'order.reverse()',
        replace: 'order.sort((a, b) => b - a)',
      },
    },
    {
      id: 'height-not-size',
      verdict: 'wrong-answer',
      hint: 'You find how deep the folders go below each, and not how many there are. Add up over all the children.',
      program: {
        solution: 'children-first',
        find: '+= inside[child] + 1',
        replace: '= Math.max(inside[folder], inside[child] + 1)',
      },
    },
  ],
} satisfies Programs;
