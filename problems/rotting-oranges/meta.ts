import type { Meta } from '../../judge/meta.ts';

export default {
  title: 'The Forgotten Crate',
  number: 994,
  track: 'grids',
  order: 4,
  difficulty: 'medium',
  tags: ['BFS', 'grid', 'many starts'],
  summary: 'Time the mould as it spreads through a crate of oranges from several places at once.',
} satisfies Meta;
