import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Modular Power',
  knownAs: 'Exponentiation',
  cses: 1095,
  order: 1,
  difficulty: 'easy',
  tags: ['modular arithmetic', 'repeated squaring', 'binary exponentiation', 'standard input'],
  summary: 'Raise numbers to huge powers, modulo a prime.',
} satisfies Meta;
