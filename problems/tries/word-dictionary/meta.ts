import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Design Add and Search Words Data Structure',
  knownAs: 'Design Add and Search Words Data Structure',
  number: 211,
  order: 2,
  difficulty: 'medium',
  tags: ['trie', 'design', 'DFS', 'strings'],
  summary: 'Store words, and look them up by patterns in which a dot is any letter.',
} satisfies Meta;
