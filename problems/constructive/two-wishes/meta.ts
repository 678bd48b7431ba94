import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Two Wishes',
  knownAs: 'Giant Pizza',
  cses: 1684,
  order: 6,
  difficulty: 'hard',
  tags: ['2-SAT', 'strongly connected components', 'constructive', 'graphs', 'standard input'],
  summary: 'Set every lamp on or off so that each guest gets one of two wishes.',
} satisfies Meta;
