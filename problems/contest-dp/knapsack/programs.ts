import type { Programs } from '../../kit/index.ts';

/** Takes whatever still fits, in the order that `comparison` gives to `i` and `j`. */
const greedily = (comparison: string) => ({
  solution: 'one-row',
  find: 'console.log(bestValue(capacity, weights, values));',
  replace: `let room = capacity;
let total = 0;
for (const i of [...weights.keys()].sort((i, j) => ${comparison})) {
  if (weights[i] > room) continue;
  room -= weights[i];
  total += values[i];
}
console.log(total);`,
});

export default {
  solutions: [
    { id: 'one-row', title: 'The best value for each room' },
    { id: 'every-set', title: 'Try every set', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'reuses-items',
      verdict: 'wrong-answer',
      hint: 'You take an instrument more than once. With one row, go through the room downwards, so that each entry builds on one that lacks this instrument.',
      program: {
        solution: 'one-row',
        find: 'let room = capacity; room >= weight; room--',
        replace: 'let room = weight; room <= capacity; room++',
      },
    },
    {
      id: 'best-ratio-first',
      verdict: 'wrong-answer',
      hint: 'You take the best value per gram first. That is right only if an instrument can be cut: a whole one may leave a gap that nothing fills.',
      program: greedily('values[j] * weights[i] - values[i] * weights[j]'),
    },
    {
      id: 'most-valuable-first',
      verdict: 'wrong-answer',
      hint: 'You take the most valuable instrument first. Several lighter ones may be worth more in the same room.',
      program: greedily('values[j] - values[i]'),
    },
    {
      id: 'never-exactly-full',
      verdict: 'wrong-answer',
      hint: 'You miss loads that weigh exactly `x`. An instrument fits when its weight equals the room.',
      program: { solution: 'one-row', find: 'room >= weight', replace: 'room > weight' },
    },
    {
      id: 'never-empty',
      verdict: 'wrong-answer',
      hint: 'When no instrument fits, the balloon flies empty, which is worth 0.',
      program: {
        solution: 'one-row',
        find: 'return best[capacity];',
        replace: 'return best[capacity] || -1;',
      },
    },
  ],
  equivalent: {
    '13:19 > → >=': 'An entry is replaced by the same value.',
  },
} satisfies Programs;
