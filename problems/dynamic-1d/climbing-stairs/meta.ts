import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Climbing Stairs',
  knownAs: 'Climbing Stairs',
  number: 70,
  order: 1,
  difficulty: 'easy',
  tags: ['dynamic programming', 'numbers'],
  summary: 'Count the ways up a staircase, one or two steps at a time.',
} satisfies Meta;
