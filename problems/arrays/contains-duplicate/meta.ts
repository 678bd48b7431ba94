import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Contains Duplicate',
  knownAs: 'Contains Duplicate',
  number: 217,
  order: 1,
  difficulty: 'easy',
  tags: ['arrays', 'hash set'],
  summary: 'Tell whether any value occurs twice in a list.',
} satisfies Meta;
