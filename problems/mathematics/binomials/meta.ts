import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Binomials',
  knownAs: 'Binomial Coefficients',
  cses: 1079,
  order: 3,
  difficulty: 'medium',
  tags: ['combinatorics', 'modular arithmetic', 'modular inverse', 'factorials', 'standard input'],
  summary: 'Count the ways to choose some things out of many, modulo a prime.',
} satisfies Meta;
