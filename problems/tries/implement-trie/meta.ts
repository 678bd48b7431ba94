import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Build a Trie',
  knownAs: 'Implement Trie (Prefix Tree)',
  number: 208,
  order: 1,
  difficulty: 'medium',
  tags: ['trie', 'design', 'strings'],
  summary: 'Store words so that you can tell at once whether any begins with a prefix.',
} satisfies Meta;
