import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'sliding-window', title: 'Sliding window' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'keeps-the-first-letter',
      verdict: 'wrong-answer',
      hint: 'You always keep the first letter of a stretch. The best run may start with a changed one.',
      program: {
        solution: 'brute-force',
        find: 'Math.max(most, counts.get(s[end]))',
        replace: 'counts.get(s[start])',
      },
    },
    {
      id: 'keeps-the-newest-letter',
      verdict: 'wrong-answer',
      hint: 'You judge the window by the count of the letter that just entered. Another may be commoner.',
      program: {
        solution: 'sliding-window',
        find: 'Math.max(most, counts.get(s[right]))',
        replace: 'counts.get(s[right])',
      },
    },
    {
      id: 'counts-never-fall',
      verdict: 'wrong-answer',
      hint: 'You count copies of a letter that are too far apart to be in one run. Lower a letter’s count when it leaves the window.',
      program: {
        solution: 'sliding-window',
        find: 'counts.set(s[left], counts.get(s[left]) - 1);',
        replace: '',
      },
    },
    {
      id: 'longer-than-the-string',
      verdict: 'wrong-answer',
      hint: 'You add all `k` changes even when there are not that many letters left to change. A run cannot be longer than the string.',
      program: { solution: 'sliding-window', find: 'return best', replace: 'return most + k' },
    },
    {
      id: 'one-change-for-each-letter',
      verdict: 'wrong-answer',
      hint: 'You spend one change on each different letter. Each copy of it needs its own.',
      program: {
        solution: 'brute-force',
        find: 'end - start + 1 - most > k',
        replace: 'counts.size - 1 > k',
      },
    },
    {
      id: 'commonest-in-the-whole-string',
      verdict: 'wrong-answer',
      hint: 'You only make runs of the letter that is commonest in the whole string. A rarer one may stand closer together.',
      program: `function characterReplacement(s, k) {
  const copiesOf = (letter) => s.split(letter).length - 1;
  const [kept] = [...new Set(s)].sort((a, b) => copiesOf(b) - copiesOf(a));
  let left = 0;
  for (const letter of s) {
    if (letter !== kept) k--;
    if (k < 0 && s[left++] !== kept) k++;
  }
  return s.length - left;
}`,
    },
  ],
  equivalent: {
    '3:14 0 → 1': 'The first letter makes the highest count 1 anyway.',
    '5:14 0 → 1': 'The string is never empty, so the answer is at least 1.',
  },
} satisfies Programs;
