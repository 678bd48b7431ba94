import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Missing Number',
  knownAs: 'Missing Number',
  number: 268,
  order: 4,
  difficulty: 'easy',
  tags: ['bits', 'XOR', 'arrays'],
  summary: 'Find the one number from 0 to n that a list lacks.',
} satisfies Meta;
