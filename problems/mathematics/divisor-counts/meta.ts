import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Divisor Counts',
  knownAs: 'Counting Divisors',
  cses: 1713,
  order: 2,
  difficulty: 'easy',
  tags: ['number theory', 'sieve', 'divisors', 'prime factors', 'standard input'],
  summary: 'Say how many divisors each of many numbers has.',
} satisfies Meta;
