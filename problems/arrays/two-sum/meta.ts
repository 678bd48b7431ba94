import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Two Sum',
  knownAs: 'Two Sum',
  number: 1,
  order: 3,
  difficulty: 'easy',
  tags: ['arrays', 'hash map'],
  summary: 'Find the two items of a list that add up to a target.',
} satisfies Meta;
