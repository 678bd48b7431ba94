import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Bells out of Order',
  knownAs: 'K-Similar Strings',
  number: 854,
  order: 13,
  difficulty: 'hard',
  tags: ['BFS', 'pruning', 'strings'],
  summary: 'Rearrange one string into another with the fewest swaps.',
} satisfies Meta;
