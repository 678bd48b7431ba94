import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Turn the Conveyors',
  knownAs: 'Minimum Cost to Make at Least One Valid Path in a Grid',
  number: 1368,
  order: 4,
  difficulty: 'hard',
  tags: ['0-1 BFS', 'grid', 'deque'],
  summary: 'Turn as few belts as you can, so that a parcel rides from corner to corner.',
} satisfies Meta;
