import type { Meta } from '../../../judge/problem/listing.ts';

export default {
  title: 'Springboards',
  knownAs: 'Jump Game III',
  number: 1306,
  order: 3,
  difficulty: 'easy',
  tags: ['BFS', 'DFS', 'arrays'],
  summary: 'Bounce left and right along a row of springboards, and find one that lets you rest.',
} satisfies Meta;
