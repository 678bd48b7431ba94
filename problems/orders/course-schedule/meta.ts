import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Can You Graduate?',
  knownAs: 'Course Schedule',
  number: 207,
  order: 2,
  difficulty: 'medium',
  tags: ['topological order', 'cycles', 'graphs'],
  summary: 'Decide whether every course can be taken when some must come before others.',
} satisfies Meta;
