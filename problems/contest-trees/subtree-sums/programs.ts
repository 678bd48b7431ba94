import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'euler-tour', title: 'Euler tour and Fenwick tree' },
    { id: 'walk-the-subtree', title: 'Walk the subtree', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'adds-not-sets',
      verdict: 'wrong-answer',
      hint: 'A swap adds `x` to the weight in your program. It replaces the weight, so add only the difference.',
      program: { solution: 'euler-tour', find: 'x - weight[piece]', replace: 'x' },
    },
    {
      id: 'forgets-the-new-weight',
      verdict: 'wrong-answer',
      hint: 'The second swap of a piece goes wrong, as you take the difference from its first weight. Store each new weight.',
      program: { solution: 'euler-tour', find: 'weight[piece] = x;', replace: '' },
    },
    {
      id: 'swaps-by-number',
      verdict: 'wrong-answer',
      hint: 'A swap changes the entry at the piece’s number. The sums are kept by position in the tour, so look that up first.',
      program: {
        solution: 'euler-tour',
        find: 'add(position[piece], x',
        replace: 'add(piece, x',
      },
    },
    {
      id: 'breadth-first-order',
      verdict: 'wrong-answer',
      hint: 'Your order goes level by level, so a subtree is not one run in it. Use a depth-first order.',
      program: { solution: 'euler-tour', find: 'stack.pop()', replace: 'stack.shift()' },
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      hint: 'Your loads wrap around at 32 bits. They reach 2·10¹⁴, so keep the sums in 64-bit integers or plain JavaScript numbers.',
      program: {
        solution: 'euler-tour',
        find: 'sumUpTo(before + size[piece]) - sumUpTo(before)',
        replace: '(sumUpTo(before + size[piece]) - sumUpTo(before)) | 0',
      },
    },
  ],
  equivalent: {
    '7:30 1 → 0': 'The list grows as the weights are read.',
    '7:30 + → -': 'The list grows as the weights are read.',
    '7:38 0 → 1': 'There is no piece 0, and every other weight is read.',
    '19:39 0 → 1': 'Every piece is given its position before that is read.',
    '43:15 0 → 1': 'Every prefix sum is 1 more, and each load is the difference of two.',
  },
} satisfies Programs;
