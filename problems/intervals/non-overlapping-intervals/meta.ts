import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Non-overlapping Intervals',
  knownAs: 'Non-overlapping Intervals',
  number: 435,
  order: 4,
  difficulty: 'medium',
  tags: ['intervals', 'greedy', 'sorting'],
  summary: 'Drop as few intervals as you can, so that none of the rest overlap.',
} satisfies Meta;
