import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Coin Change',
  knownAs: 'Coin Change',
  number: 322,
  order: 7,
  difficulty: 'medium',
  tags: ['dynamic programming', 'numbers'],
  summary: 'Pay an exact amount with the fewest coins.',
} satisfies Meta;
