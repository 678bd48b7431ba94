import type { Meta } from '../../kit/index.ts';

export default {
  title: 'Huge Palindrome',
  knownAs: 'Longest Palindrome',
  cses: 1111,
  order: 6,
  difficulty: 'hard',
  tags: ['strings', 'Manacher', 'palindromes', 'standard input'],
  summary: 'Find the longest stretch of a million letters that reads the same both ways.',
} satisfies Meta;
