import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'The Caretaker’s Keys',
  knownAs: 'Shortest Path to Get All Keys',
  number: 864,
  order: 3,
  difficulty: 'hard',
  tags: ['BFS', 'bitmask', 'grid'],
  summary: 'Gather every key in a building where some lie behind doors that others open.',
} satisfies Meta;
