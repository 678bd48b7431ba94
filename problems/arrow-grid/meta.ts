import type { Meta } from '../../judge/meta.ts';

export default {
  title: 'Turn the Conveyors',
  number: 1368,
  track: 'weighted',
  order: 2,
  difficulty: 'hard',
  tags: ['0-1 BFS', 'grid', 'deque'],
  summary: 'Turn as few belts as you can, so that a parcel rides from corner to corner.',
} satisfies Meta;
