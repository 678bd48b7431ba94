import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Dice Sums',
  knownAs: 'Dice Combinations',
  cses: 1633,
  order: 1,
  difficulty: 'easy',
  tags: ['dynamic programming', 'counting', 'modular arithmetic', 'standard input'],
  summary: 'Count the sequences of throws that add up to a given total.',
} satisfies Meta;
