import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Subtree of Another Tree',
  knownAs: 'Subtree of Another Tree',
  number: 572,
  order: 4,
  difficulty: 'easy',
  tags: ['trees', 'recursion', 'string matching'],
  summary: 'Tell whether one binary tree appears, down to its leaves, inside another.',
} satisfies Meta;
