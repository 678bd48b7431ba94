import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Find Median from Data Stream',
  knownAs: 'Find Median from Data Stream',
  number: 295,
  order: 1,
  difficulty: 'hard',
  tags: ['heap', 'design'],
  summary: 'Keep the middle value at hand while numbers keep arriving.',
} satisfies Meta;
