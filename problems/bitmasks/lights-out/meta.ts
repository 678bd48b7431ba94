import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Lights Out',
  knownAs: 'Minimum Number of Flips to Convert Binary Matrix to Zero Matrix',
  number: 1284,
  order: 1,
  difficulty: 'medium',
  tags: ['BFS', 'bitmask', 'puzzles'],
  summary: 'Darken a panel of lamps, where each press also flips the lamps next to it.',
} satisfies Meta;
