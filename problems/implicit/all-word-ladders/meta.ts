import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Answers Page',
  knownAs: 'Word Ladder II',
  number: 126,
  order: 14,
  difficulty: 'hard',
  tags: ['BFS', 'backtracking', 'strings'],
  summary: 'List every shortest ladder between two words, without getting lost in dead ends.',
} satisfies Meta;
