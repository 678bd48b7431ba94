import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Multiples of Primes',
  knownAs: 'Prime Multiples',
  cses: 2185,
  order: 6,
  difficulty: 'hard',
  tags: ['inclusion-exclusion', 'number theory', 'combinatorics', 'bitmask', 'standard input'],
  summary: 'Count the numbers up to a huge bound that some given prime divides.',
} satisfies Meta;
