import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Clear the Boulders',
  knownAs: 'Minimum Obstacle Removal to Reach Corner',
  number: 2290,
  order: 3,
  difficulty: 'hard',
  tags: ['0-1 BFS', 'grid', 'deque'],
  summary: 'Open a track across a field by hauling away as few boulders as you can.',
} satisfies Meta;
