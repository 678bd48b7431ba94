import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Alien Dictionary',
  knownAs: 'Alien Dictionary',
  number: 269,
  order: 5,
  difficulty: 'hard',
  tags: ['graphs', 'topological order', 'strings'],
  summary: 'Work out an unknown alphabet from a list of words sorted by it.',
} satisfies Meta;
