import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'two-pointers', title: 'Two pointers' },
    { id: 'clean-and-reverse', title: 'Clean and reverse' },
  ],
  mistakes: [
    {
      id: 'ignores-digits',
      verdict: 'wrong-answer',
      hint: 'You skip digits. They count, just as letters do.',
      program: { solution: 'clean-and-reverse', find: 'a-z0-9', replace: 'a-z' },
    },
    {
      id: 'keeps-underscores',
      verdict: 'wrong-answer',
      hint: 'You keep underscores, as `\\w` does. Only letters and digits count.',
      program: { solution: 'clean-and-reverse', find: '[^a-z0-9]', replace: '\\W' },
    },
    {
      id: 'range-across-cases',
      verdict: 'wrong-answer',
      hint: 'The six characters between `Z` and `a` are not letters. Test the two ranges apart.',
      program: { solution: 'clean-and-reverse', find: 'a-z0-9', replace: 'A-z0-9' },
    },
    {
      id: 'case-matters',
      verdict: 'wrong-answer',
      hint: 'A capital letter must match its lower-case one.',
      program: { solution: 'two-pointers', find: 'a !== b', replace: 's[left] !== s[right]' },
    },
    {
      id: 'codes-32-apart',
      verdict: 'wrong-answer',
      hint: 'Codes that are 32 apart are the same letter only if both are letters. You match `0` with `P`.',
      program: {
        solution: 'two-pointers',
        find: 'a !== b',
        replace: 'a !== b && Math.abs(s.charCodeAt(left) - s.charCodeAt(right)) !== 32',
      },
    },
    {
      id: 'skips-only-spaces',
      verdict: 'wrong-answer',
      hint: 'You skip spaces, but punctuation must be skipped too.',
      program: { solution: 'clean-and-reverse', find: '[^a-z0-9]', replace: '\\s' },
    },
  ],
  equivalent: {
    '5:17 < → <=': 'A middle character is skipped, or equals itself.',
  },
} satisfies Programs;
