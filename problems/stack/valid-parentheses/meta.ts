import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Valid Parentheses',
  knownAs: 'Valid Parentheses',
  number: 20,
  order: 1,
  difficulty: 'easy',
  tags: ['stack', 'strings'],
  summary: 'Tell whether three kinds of bracket pair up and nest.',
} satisfies Meta;
