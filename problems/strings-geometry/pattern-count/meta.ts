import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Count a Pattern',
  knownAs: 'String Matching',
  cses: 1753,
  order: 3,
  difficulty: 'medium',
  tags: ['strings', 'prefix function', 'KMP', 'Z-function', 'hashing', 'standard input'],
  summary: 'Count the places where one long word occurs in another.',
} satisfies Meta;
