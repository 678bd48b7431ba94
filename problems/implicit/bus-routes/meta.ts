import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'One Ticket a Bus',
  knownAs: 'Bus Routes',
  number: 815,
  order: 12,
  difficulty: 'hard',
  tags: ['BFS', 'hashing', 'graphs'],
  summary: 'Cross town on the fewest buses, when a ride costs the same however far it goes.',
} satisfies Meta;
