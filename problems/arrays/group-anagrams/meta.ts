import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Group Anagrams',
  knownAs: 'Group Anagrams',
  number: 49,
  order: 4,
  difficulty: 'medium',
  tags: ['strings', 'hash map', 'sorting'],
  summary: 'Put the strings that are rearrangements of one another together.',
} satisfies Meta;
