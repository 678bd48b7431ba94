import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Top K Frequent Elements',
  knownAs: 'Top K Frequent Elements',
  number: 347,
  order: 5,
  difficulty: 'medium',
  tags: ['arrays', 'hash map', 'counting'],
  summary: 'Find the k values that occur most often in a list.',
} satisfies Meta;
