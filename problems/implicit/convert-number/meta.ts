import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Fragile Calculator',
  knownAs: 'Minimum Operations to Convert Number',
  number: 2059,
  order: 8,
  difficulty: 'medium',
  tags: ['BFS', 'numbers'],
  summary:
    'Reach a number by adding, subtracting and xor, on a calculator that jams outside 0 to 1,000.',
} satisfies Meta;
