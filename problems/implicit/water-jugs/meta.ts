import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Two Jugs at the Well',
  knownAs: 'Water and Jug Problem',
  number: 365,
  order: 5,
  difficulty: 'medium',
  tags: ['BFS', 'numbers', 'puzzles'],
  summary: 'Fill, empty and pour two unmarked jugs until they hold an exact amount.',
} satisfies Meta;
