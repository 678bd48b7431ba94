import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Word Splits',
  knownAs: 'Word Combinations',
  cses: 1731,
  order: 4,
  difficulty: 'medium',
  tags: ['strings', 'trie', 'dynamic programming', 'counting', 'standard input'],
  summary: 'Count the ways to cut a string into words from a list.',
} satisfies Meta;
