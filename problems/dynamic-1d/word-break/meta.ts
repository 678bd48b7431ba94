import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Word Break',
  knownAs: 'Word Break',
  number: 139,
  order: 9,
  difficulty: 'medium',
  tags: ['dynamic programming', 'strings'],
  summary: 'Decide whether a string can be cut into words from a list.',
} satisfies Meta;
