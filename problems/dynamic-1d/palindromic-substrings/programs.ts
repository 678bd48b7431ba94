import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'centres', title: 'Grow from each centre' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'odd-lengths-only',
      verdict: 'wrong-answer',
      hint: 'You miss palindromes of even length, whose centre lies between two letters.',
      program: { solution: 'centres', find: 'grow(i, i + 1);', replace: '' },
    },
    {
      id: 'distinct-texts',
      verdict: 'wrong-answer',
      hint: 'You count each different palindrome once. One that stands in several places counts in each.',
      program: {
        solution: 'brute-force',
        find: 'if (isPalindrome(first, last))',
        replace: 'if (isPalindrome(first, last) && s.indexOf(s.slice(first, last + 1)) === first)',
      },
    },
    {
      id: 'skips-single-letters',
      verdict: 'wrong-answer',
      hint: 'A single letter is a palindrome too.',
      program: { solution: 'centres', find: 'grow(i, i);', replace: 'grow(i - 1, i + 1);' },
    },
    {
      id: 'grows-past-a-mismatch',
      verdict: 'wrong-answer',
      hint: 'You count every substring whose two ends match. What lies between them must be a palindrome too, so stop at the first mismatch.',
      program: {
        solution: 'brute-force',
        find: 'isPalindrome(first, last)',
        replace: 's[first] === s[last]',
      },
    },
    {
      id: 'one-for-each-centre',
      verdict: 'wrong-answer',
      hint: 'You count only one palindrome for each centre. Every step outwards gives another.',
      program: { solution: 'centres', find: 'count++;', replace: 'if (right - left < 2) count++;' },
    },
  ],
  equivalent: {
    '4:33 < → <=': 'Past the end there is no character, so the two ends do not match.',
    '4:12 left >= 0 → true': 'Before the start there is no character, so the ends do not match.',
    '4:25 right < s.length → true': 'Past the end there is no character to match the left one.',
    '10:23 < → <=': 'A centre past the end grows nothing.',
  },
} satisfies Programs;
