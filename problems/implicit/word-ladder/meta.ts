import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Signwriter’s Ladder',
  knownAs: 'Word Ladder',
  number: 127,
  order: 7,
  difficulty: 'medium',
  tags: ['BFS', 'strings', 'hashing'],
  summary: 'Turn one word into another, a letter at a time, through a long list of words.',
} satisfies Meta;
