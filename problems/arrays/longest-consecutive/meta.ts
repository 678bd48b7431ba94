import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Longest Consecutive Sequence',
  knownAs: 'Longest Consecutive Sequence',
  number: 128,
  order: 8,
  difficulty: 'medium',
  tags: ['arrays', 'hash set'],
  summary: 'Find the longest run of consecutive values, wherever they stand.',
} satisfies Meta;
