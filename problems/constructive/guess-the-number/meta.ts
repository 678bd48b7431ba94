import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Guess the Number',
  knownAs: 'Hidden Integer',
  cses: 3112,
  order: 2,
  difficulty: 'easy',
  tags: ['interactive', 'binary search', 'standard input'],
  summary: 'Find a number up to a billion with 30 yes-or-no questions.',
} satisfies Meta;
