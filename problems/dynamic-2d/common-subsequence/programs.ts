import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'table', title: 'Table of prefixes' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'matches-greedily',
      verdict: 'wrong-answer',
      hint: 'You pair each letter with its next match in the other string. A distant match can skip over many better ones, so also try leaving the letter out.',
      program: `function longestCommonSubsequence(text1, text2) {
  let from = 0;
  let count = 0;
  for (const letter of text1) {
    const at = text2.indexOf(letter, from);
    if (at >= 0) [from, count] = [at + 1, count + 1];
  }
  return count;
}`,
    },
    {
      id: 'ignores-order',
      verdict: 'wrong-answer',
      hint: 'You count the letters that the strings share. They must also come in the same order in both.',
      program: `function longestCommonSubsequence(text1, text2) {
  let rest = text2;
  for (const letter of text1) rest = rest.replace(letter, '');
  return text2.length - rest.length;
}`,
    },
    {
      id: 'common-substring',
      verdict: 'wrong-answer',
      hint: 'You find the longest shared stretch of neighbours. A subsequence may skip letters, so a mismatch does not reset the count.',
      program: `function longestCommonSubsequence(text1, text2) {
  let best = 0;
  for (let i = 0; i < text1.length; i++) {
    while (i + best < text1.length && text2.includes(text1.slice(i, i + best + 1))) best++;
  }
  return best;
}`,
    },
    {
      id: 'reuses-a-letter',
      verdict: 'wrong-answer',
      hint: 'One letter is being matched more than once. A match uses up both letters, so it builds on the cell that is up and to the left.',
      program: {
        solution: 'table',
        find: 'table[i - 1][j - 1] + 1',
        replace: 'Math.max(table[i - 1][j], table[i][j - 1]) + 1',
      },
    },
    {
      id: 'rows-are-one-list',
      verdict: 'wrong-answer',
      hint: 'The diagonal value that you read has already been overwritten by the current row. Make each row a separate list or, if you keep just one, save the old value first.',
      program: {
        solution: 'table',
        find: 'Array.from({ length: text1.length + 1 }, () => ',
        replace: 'Array(text1.length + 1).fill(',
      },
    },
    {
      id: 'drops-both-letters',
      verdict: 'wrong-answer',
      hint: 'On a mismatch you drop both letters. Either might still match another, so try dropping each alone.',
      program: {
        solution: 'table',
        find: 'Math.max(table[i - 1][j], table[i][j - 1])',
        replace: 'table[i - 1][j - 1]',
      },
    },
  ],
} satisfies Programs;
