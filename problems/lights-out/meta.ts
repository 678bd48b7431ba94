import type { Meta } from '../../judge/meta.ts';

export default {
  title: 'Lights Out',
  number: 1284,
  track: 'bitmasks',
  order: 1,
  difficulty: 'medium',
  tags: ['BFS', 'bitmask', 'puzzles'],
  summary: 'Darken a panel of lamps, where each press also flips the lamps next to it.',
} satisfies Meta;
