import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Huge Fibonacci',
  knownAs: 'Fibonacci Numbers',
  cses: 1722,
  order: 5,
  difficulty: 'medium',
  tags: [
    'matrix power',
    'matrix exponentiation',
    'linear recurrence',
    'modular arithmetic',
    'standard input',
  ],
  summary: 'Find a very distant Fibonacci number, modulo a prime.',
} satisfies Meta;
