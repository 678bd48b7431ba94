import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Merge Intervals',
  knownAs: 'Merge Intervals',
  number: 56,
  order: 2,
  difficulty: 'medium',
  tags: ['intervals', 'sorting'],
  summary: 'Join all the intervals that overlap or touch.',
} satisfies Meta;
