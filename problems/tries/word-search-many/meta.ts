import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Word Search II',
  knownAs: 'Word Search II',
  number: 212,
  order: 3,
  difficulty: 'hard',
  tags: ['trie', 'backtracking', 'grid'],
  summary: 'Find which of thousands of words can be traced on a board of letters.',
} satisfies Meta;
