import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Word Search',
  knownAs: 'Word Search',
  number: 79,
  order: 2,
  difficulty: 'medium',
  tags: ['backtracking', 'grid', 'DFS'],
  summary: 'Tell whether a word can be traced on a board without using a cell twice.',
} satisfies Meta;
