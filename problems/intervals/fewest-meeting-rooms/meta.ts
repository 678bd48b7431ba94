import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Meeting Rooms II',
  knownAs: 'Meeting Rooms II',
  number: 253,
  order: 5,
  difficulty: 'medium',
  tags: ['intervals', 'sorting', 'sweep line', 'heap'],
  summary: 'Find how many rooms a list of meetings needs.',
} satisfies Meta;
