import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Plan Your Studies',
  knownAs: 'Course Schedule II',
  number: 210,
  order: 3,
  difficulty: 'medium',
  tags: ['topological order', 'graphs'],
  summary: 'Put all the courses in an order that takes each one after its prerequisites.',
} satisfies Meta;
